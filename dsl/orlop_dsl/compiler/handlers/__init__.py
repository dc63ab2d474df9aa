"""Handlers: the lines of a rule that change the game, such as `modify`, `on` and `phase`.

Each is checked, written as a Python function, and planned as a part of the rulebook. The part
itself is made later, when a game's parameters are known. `planning` lists the handlers.
"""
