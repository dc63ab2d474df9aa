ruleset: ship-of-the-line
title: Pelican and Argus, 1813
about: >
  A raider is caught in home waters. The rulebook gives no set-up, so the map and the wind are the
  project's.
map: {tiles: [1, 1]}
wind: north
ships:
  - {name: Argus, side: american, rated: 18}
  - {name: Pelican, side: british, rated: 20}
