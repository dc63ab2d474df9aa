ruleset: ship-of-the-line
title: Wasp and Reindeer, 1814
about: >
  In the English Channel. The rulebook gives no set-up, so the map, the wind and both ships' guns
  are the project's.
map: {tiles: [1, 1]}
wind: north
ships:
  - {name: Wasp, side: american, rated: 18}
  - {name: Reindeer, side: british, rated: 18}
