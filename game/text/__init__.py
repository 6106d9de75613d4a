"""Wording that the window, the phones and the commands share."""
