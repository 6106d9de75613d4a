"""A game in progress: who sits where, whose cards show, undo, saving and thinking."""
