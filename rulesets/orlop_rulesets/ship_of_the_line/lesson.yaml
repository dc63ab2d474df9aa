ruleset: ship-of-the-line
title: Your first command
about: >
  A guided duel, designed by the project. Your frigate has found a smaller enemy, whose captain is
  as new to this as you are.
map: {tiles: [1, 1]}
wind: north
round_limit: 30
ships:
  - {name: Lively, side: blue, hull: small-fifth-rate, at: [2, 9], facing: north}
  - {name: Vixen, side: red, hull: sixth-rate, at: [9, 1], facing: west}
