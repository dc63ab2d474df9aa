"""The routes of the JSON API, with a module for each kind of user.

`lobby` starts games, `seats` plays them, `host` manages one, and `workshop` is for writing rules.
What they accept is in `table.bodies`, and what they answer is in `table.replies`.
"""
