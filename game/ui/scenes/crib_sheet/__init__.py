"""Saving the crib sheet, to print."""
