ruleset: ship-of-the-line
title: Wasp and Frolic, 1812
about: >
  Off Virginia. The rulebook gives no set-up, so the map and the wind are the project's.
map: {tiles: [1, 1]}
wind: north
ships:
  - {name: Wasp, side: american, rated: 18}
  - {name: Frolic, side: british, rated: 18}
