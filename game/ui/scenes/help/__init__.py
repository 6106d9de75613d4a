"""How to play, the rules in force, and the keys."""
