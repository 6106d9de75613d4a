"""Euchre night: the list of nights, setting one up, and the screen between rounds."""
