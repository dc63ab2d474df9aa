about: Officers that a ship can carry. The basic game has none.
provenance: source
rows: {}
