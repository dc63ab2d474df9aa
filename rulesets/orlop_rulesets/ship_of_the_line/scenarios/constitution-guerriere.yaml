ruleset: ship-of-the-line
title: Constitution and Guerriere, 1812
about: >
  Off Nova Scotia. The rulebook gives no set-up, so the map and the wind are the project's. Between
  computer captains the American usually wins, with six dice to a broadside against five.
map: {tiles: [1, 1]}
wind: north
ships:
  - {name: Constitution, side: american, rated: 44}
  - {name: Guerriere, side: british, rated: 38}
