"""A played game as data: the record, its file formats, and deal codes."""
