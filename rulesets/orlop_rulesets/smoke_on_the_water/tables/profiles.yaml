about: >
  Targeting sizes. A design takes the first that holds its length or beam, in feet. The review gives
  +2 for Virginia from the side, but not her letter.
provenance: project
project_columns: [up_to]
rows:
  a: {title: A, to_hit: -2, up_to: 25}
  b: {title: B, to_hit: -1, up_to: 60}
  c: {title: C, to_hit: 0, up_to: 130}
  d: {title: D, to_hit: 1, up_to: 210}
  e: {title: E, to_hit: 2, up_to: 280, provenance: source}
  f: {title: F, to_hit: 3, up_to: 9999}
