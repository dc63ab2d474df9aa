ruleset: ship-of-the-line
title: Shannon and Chesapeake, 1813
about: >
  A crack frigate meets a raw one. The rulebook gives no set-up, so the map, the wind and the crews
  are the project's. Between computer captains Shannon nearly always wins, by the better crew that
  the rulebook's account gives her.
rules: [green-crew, veteran-crew]
map: {tiles: [1, 1]}
wind: north
ships:
  - {name: Chesapeake, side: american, rated: 38, crew: green}
  - {name: Shannon, side: british, rated: 38, crew: veteran}
