"""What the scenario editor needs to know about a scenario that may be unfinished, or wrong.

`drafts` reads and checks one, `forms` says what can be filled in, and `charts` draws it. All that
they know of a game comes from the types of its scenarios, its tables and its `Placing`.
"""
