about: >
  What the table can hold, and how a map shows it.
provenance: project
rows:
  open: {title: open sea, glyph: "·", colour: "#0a2340", depth: 99}
  bank: {glyph: ":", colour: "#17496b", depth: 2}
  shoal: {glyph: "~", colour: "#2b6f7a", depth: 1}
  land: {glyph: "#", colour: "#5d6b3a", depth: 0, blocks_fire: true}
