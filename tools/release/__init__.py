"""Locking dependencies, building the program, and checking what was built."""
