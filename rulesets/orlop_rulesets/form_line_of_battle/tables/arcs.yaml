about: >
  The firing arcs, in degrees clockwise from the bow.
provenance: project
rows:
  port: {first: -120, last: -60}
  starboard: {first: 60, last: 120}
  bow: {first: -30, last: 30}
  stern: {first: 150, last: 210}
  all-round: {first: 0, last: 360}
