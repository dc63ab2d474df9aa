ruleset: ship-of-the-line
title: Wasp and Avon, 1814
about: >
  A night action. The rulebook gives no set-up, so the map, the wind and Wasp's guns are the
  project's.
map: {tiles: [1, 1]}
wind: north
ships:
  - {name: Wasp, side: american, rated: 18}
  - {name: Avon, side: british, rated: 18}
