"""Carries text between the game and phones on the local network. See docs/developers/phones.md.

The server knows nothing of Euchre; `lobby` and `play` do. Importing this package, or `events`,
loads no library.
"""
