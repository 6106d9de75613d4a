"""The coach: hints and their reasons, grading, lessons and practice."""
