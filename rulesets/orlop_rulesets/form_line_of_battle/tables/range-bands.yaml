about: >
  What the range, in centimetres, adds to a broadside's score.
provenance: project
rows:
  point-blank: {up_to: 6, modifier: 1}
  close: {up_to: 12, modifier: 0}
  medium: {up_to: 24, modifier: -2}
  long: {up_to: 40, modifier: -3}
