"""Wording that the window and the commands share."""
