"""Is the deal fair? The counts of cards dealt, See all hands, and deal codes."""
