ruleset: ship-of-the-line
title: United States and Macedonian, 1812
about: >
  Off Madeira. The rulebook gives no set-up, so the map and the wind are the project's. Between
  computer captains the American usually wins, with six dice to a broadside against five.
map: {tiles: [1, 1]}
wind: north
ships:
  - {name: United States, side: american, rated: 44}
  - {name: Macedonian, side: british, rated: 38}
