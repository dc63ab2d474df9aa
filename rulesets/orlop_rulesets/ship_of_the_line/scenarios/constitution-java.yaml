ruleset: ship-of-the-line
title: Constitution and Java, 1812
about: >
  Off Brazil. The rulebook gives no set-up, so the map, the wind and Java's guns are the project's.
  Between computer captains the American usually wins, with six dice to a broadside against five.
map: {tiles: [1, 1]}
wind: north
ships:
  - {name: Constitution, side: american, rated: 44}
  - {name: Java, side: british, rated: 38}
