ruleset: ship-of-the-line
title: Introductory scenario
about: >
  A sixth rate for each player. For more than one a side, set introductory.blue and
  introductory.red.
rules: [introductory.rules]
map: {tiles: [1, 1]}
wind: north
ships:
  - {name: Blue 1, side: blue, hull: sixth-rate}
  - {name: Red 1, side: red, hull: sixth-rate}
