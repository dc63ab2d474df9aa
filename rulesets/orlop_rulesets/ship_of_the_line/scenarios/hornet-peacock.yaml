ruleset: ship-of-the-line
title: Hornet and Peacock, 1813
about: >
  Off Brazil. The rulebook gives no set-up, so the map, the wind and both ships' guns are the
  project's.
map: {tiles: [1, 1]}
wind: north
ships:
  - {name: Hornet, side: american, rated: 20}
  - {name: Peacock, side: british, rated: 18}
