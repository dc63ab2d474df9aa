"""The game systems that come with Orlop, a package each."""
