about: >
  The turning templates: a radius in centimetres for slow, medium, fast and very fast.
provenance: project
rows:
  poor: {radii: [22, 30, 40, 52]}
  average: {radii: [16, 22, 30, 40]}
  good: {radii: [12, 17, 23, 30]}
  very-good: {radii: [9, 13, 18, 24]}
