about: >
  What the table can hold, and how a map shows it.
provenance: project
rows:
  open: {title: open sea, glyph: "·", colour: "#0a2340"}
  shoal: {glyph: "~", colour: "#2b6f7a", grounds: 5, pounding: 2}
  reef: {glyph: "^", colour: "#7a6a4f", grounds: 1, pounding: 3}
  land: {title: shore, glyph: "#", colour: "#4f7a3a", grounds: 1, pounding: 3, blocks_fire: true}
