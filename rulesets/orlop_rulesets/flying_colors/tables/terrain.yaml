about: >
  What a hex can hold, and how a map shows it.
provenance: project
rows:
  sea: {glyph: "·", colour: "#0a2340"}
