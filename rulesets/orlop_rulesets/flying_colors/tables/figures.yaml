about: >
  The single figures. A die reads 0 to 9. A name that ends in 'on' is the limit of a roll, and
  the rules page says whether that is the least or the most.
provenance: project
rows:
  points-when-calm: {value: -1, provenance: secondary}
  points-when-normal: {value: 0, provenance: secondary}
  points-when-breezy: {value: 1, provenance: secondary}
  turn-to-running: {value: 1, provenance: secondary}
  turn-to-beating: {value: 2, provenance: secondary}
  turn-to-reaching: {value: 0, provenance: secondary}
  backing: {value: 1, provenance: secondary}
  side-slip: {value: 2}
  small-ship-points: {value: 1, provenance: secondary}
  galley-points: {value: 2}
  rigging-hits-a-point: {value: 3, provenance: secondary}
  rigging-to-bar-full-sail: {value: 6, provenance: secondary}
  rigging-to-dismast: {value: 15, provenance: secondary}
  tack-in-irons-on: {value: 0, provenance: secondary}
  tack-one-point-on: {value: 3, provenance: secondary}
  tack-two-points-on: {value: 6, provenance: secondary}
  tack-clear-beyond: {value: 10, provenance: secondary}
  tack-pressed-within: {value: 3, provenance: secondary}
  formation-gap: {value: 4, provenance: secondary}
  hull-hits-a-row: {value: 6, provenance: secondary}
  point-blank: {value: 2, provenance: source}
  point-blank-marine-hits: {value: 2, provenance: secondary}
  second-result-above: {value: 12, provenance: secondary}
  first-carronade-year: {value: 1779, provenance: secondary}
  later-carronade-year: {value: 1787, provenance: secondary}
  wind-modifier: {value: 1, provenance: source}
  national-modifier: {value: 1, provenance: secondary}
  against-full-sail: {value: 2, provenance: source}
  outside-arc: {value: -1, provenance: source}
  down-her-own-line: {value: -3, provenance: secondary}
  greatest-modifier: {value: 5, provenance: secondary}
  rake-succeeds-on: {value: 4, provenance: secondary}
  rake-from-astern: {value: -2, provenance: source}
  may-strike-with: {value: 3, provenance: secondary}
  strikes-on: {value: 4}
  sinks-on: {value: 12}
  fire-starts-on: {value: 2}
  fire-out-on: {value: 4}
  fire-explodes-on: {value: 9}
  fire-hits: {value: 1}
  commander-wounded-on: {value: 9}
  commander-killed-on: {value: 9}
  shift-flag-range: {value: 2}
  acts-in-command-on: {value: 4}
  evasion-succeeds-on: {value: 5}
  evasion-for-large-ships: {value: 1, provenance: source}
  collision-on: {value: 7}
  collision-rigging-hits: {value: 1}
  grapple-succeeds-on: {value: 1}
  grapple-when-helpless: {value: 4}
  cut-free-on: {value: 3}
  melee-rout-by: {value: 7}
  melee-capture-by: {value: 3}
  break-check-from: {value: 6}
  percent-for-damage: {value: 50}
