about: >
  Movement points by attitude, from the publisher's aid card.
provenance: secondary
rows:
  running: {plain: 4, full: 6}
  reaching: {plain: 5, full: 8}
  beating: {plain: 2, full: 3}
  aback: {plain: 0, full: 0}
