"""The list of stored games, and what can be done with each."""
