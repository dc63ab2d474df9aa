ruleset: ship-of-the-line
title: Enterprise and Boxer, 1813
about: >
  Off New England. The rulebook gives no set-up, so the map, the wind and Enterprise's guns are
  the project's.
map: {tiles: [1, 1]}
wind: north
ships:
  - {name: Enterprise, side: american, rated: 16}
  - {name: Boxer, side: british, rated: 14}
