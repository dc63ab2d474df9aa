"""Three kinds of map for a ruleset to choose from: `squares`, `hexes` and an `open_table`.

Each module's `__all__` is public.
"""
