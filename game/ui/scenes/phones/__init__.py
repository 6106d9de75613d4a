"""Joining a table by phone, and changing where someone plays."""
