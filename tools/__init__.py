"""Scripts for developers. Only `release/launcher.py` is shipped."""
