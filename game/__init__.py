"""Euchre Table."""

__version__ = "0.2.0"
