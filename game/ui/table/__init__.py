"""The card table: its layout, motion, input and drawing."""
