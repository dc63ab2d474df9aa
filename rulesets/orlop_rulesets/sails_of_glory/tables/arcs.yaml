about: >
  The three arcs of each side, in degrees from the bow as seen from the mainmast.
provenance: project
rows:
  forward: {first: 45, last: 75}
  central: {first: 75, last: 105}
  aft: {first: 105, last: 135}
