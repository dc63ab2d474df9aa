ruleset: ship-of-the-line
title: Abeam
round_limit: 12
ships:
  - {name: Hunter, side: blue, hull: sixth-rate, at: [4, 5], facing: north}
  - {name: Quarry, side: red, hull: sixth-rate, at: [6, 5], facing: north}
