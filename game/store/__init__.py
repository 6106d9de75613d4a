"""What is kept on disk: records, the database and settings."""
