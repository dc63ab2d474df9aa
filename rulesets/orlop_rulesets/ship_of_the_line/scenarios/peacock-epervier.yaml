ruleset: ship-of-the-line
title: Peacock and Epervier, 1814
about: >
  Off Florida. The rulebook gives no set-up, so the map, the wind and Peacock's guns are the
  project's.
map: {tiles: [1, 1]}
wind: north
ships:
  - {name: Peacock, side: american, rated: 20}
  - {name: Epervier, side: british, rated: 18}
