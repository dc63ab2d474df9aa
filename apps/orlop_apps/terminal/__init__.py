"""Play in a terminal. It draws only from views, so it shows no secret and knows no ruleset.

Start with `terminal_game`, which asks people for their decisions through a `menu`. `screen` shows
a view, using `maps`, `open_table` and `cards` to draw it.
"""
