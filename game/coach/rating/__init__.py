"""How well each person decides, over their recent games, and what they should work on next.

`grader` makes and stores each game's `grades`. `scale` turns them into a rating, and `next_step`
finds the costliest of the `habits`. Only `grader` is too slow to import for the menu.
"""
