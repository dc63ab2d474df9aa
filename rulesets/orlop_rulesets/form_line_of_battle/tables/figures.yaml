about: >
  The single figures. Lengths are in centimetres. A name that ends in 'on' is the least roll of a
  d6 that does it.
provenance: project
rows:
  cards-a-side: {value: 2}
  command-cards: {value: 1}
  rowing-dice: {value: 2}
  slowest-percent: {value: 50}
  speed-percent-for-a-lost-mast: {value: 50, provenance: source}
  irons-for-lost-masts: {value: 2, provenance: source}
  drift-dice: {value: 1, provenance: source}
  fouls-on: {value: 4}
  alongside: {value: 2}
  grapples-on: {value: 4}
  mast-spacing-percent: {value: 25}
  lowest-score: {value: -2}
  rake-angle: {value: 30}
  rake-range: {value: 24}
  bow-rake: {value: 2}
  stern-rake: {value: 3}
  against-stonework: {value: -1}
  small-from-rate: {value: 7}
  stout-to-rate: {value: 4, provenance: source}
  founders-on: {value: 6}
  carried-by: {value: 5}
  signal-range: {value: 50}
  out-of-command: {value: -1}
  short-handed: {value: -2}
  fire-on: {value: 4}
  refloat-on: {value: 4}
  cut-free-on: {value: 4}
  mast-on: {value: 5}
  rating-on: {value: 6}
  prize-range: {value: 12}
  prize-percent: {value: 150}
  withdraws-within: {value: 5}
  withdrawn-percent: {value: 50}
  beaten-at-percent: {value: 60}
  set-up-margin: {value: 25}
  set-up-interval: {value: 10}
