"""The rules that can be switched on and off, a package for each game system."""
