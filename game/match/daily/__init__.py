"""The daily deals: a date's cards and table, par, and each person's days."""
