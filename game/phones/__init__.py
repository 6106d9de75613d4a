"""Carries text between the game and phones on the local network. See docs/developers/phones.md.

It knows nothing of Euchre. Importing this package, or `events`, loads no library.
"""
