"""What is kept on disk: the database, settings and the log."""
