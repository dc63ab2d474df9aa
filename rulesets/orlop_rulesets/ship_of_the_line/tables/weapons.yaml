about: Weapons that fire without arcs or gun dice. The basic game has none.
provenance: source
rows: {}
