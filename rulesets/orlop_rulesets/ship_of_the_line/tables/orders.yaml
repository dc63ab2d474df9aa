about: Orders that a ship can give instead of a maneuver. The basic game has none.
provenance: source
rows: {}
