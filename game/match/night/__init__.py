"""A Euchre night: a new partner each round, and personal totals. It needs no window."""
