about: >
  What the table can hold, the draughts that may ground on it, and how a map shows it.
provenance: project
rows:
  open: {title: deep water, glyph: "·", colour: "#0a2340"}
  shallows: {glyph: "~", colour: "#2b6f7a", depth: 3, grounding: 3}
  mud-bank: {glyph: ":", colour: "#5c5240", depth: 2, grounding: 3, pounding: -2}
  sand-bar: {glyph: "=", colour: "#a39362", depth: 1, grounding: 3}
  wreck: {glyph: "x", colour: "#3d3a38", depth: 2, grounding: 3, pounding: 3}
  land: {title: shore, glyph: "#", colour: "#4f7a3a", dry: true, pounding: 1}
  bluff: {glyph: "^", colour: "#35552a", dry: true, pounding: 3, blocks_fire: true}
