"""The menu, and the dialogs that belong to no other screen."""
