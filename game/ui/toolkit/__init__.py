"""What scenes are built from: controls, forms, rows and columns, the theme and drawing."""
