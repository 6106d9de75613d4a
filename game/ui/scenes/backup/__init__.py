"""Backing up the saved games to a file, and restoring from one."""
