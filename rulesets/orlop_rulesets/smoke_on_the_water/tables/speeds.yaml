about: >
  The speeds, with the centimetres of a turn's move. The review names them, and a secondary source
  puts its 25 for medium speed in centimetres.
provenance: project
project_columns: [level, firing, as_target]
rows:
  astern: {level: -1, distance: 10}
  immobile: {level: 0, distance: 0, as_target: 1}
  slow: {level: 1, distance: 15}
  medium: {level: 2, distance: 25, provenance: secondary}
  fast: {level: 3, distance: 35, firing: -1, as_target: -1}
  very-fast: {level: 4, distance: 45, firing: -2, as_target: -2}
