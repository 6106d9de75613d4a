"""A game of Euchre on phones, with no window: what each is sent, and what it may ask for."""
