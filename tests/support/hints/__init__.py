"""What check_hints.py holds the coach's words against."""
