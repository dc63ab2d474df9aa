ruleset: ship-of-the-line
title: Phoebe and Essex, 1814
about: >
  Essex loses a mast in breaking out of a Chilean port. The rulebook gives no set-up, so the map,
  the wind and Essex's damage are the project's. Between computer captains Essex nearly always
  loses, since she is crippled and one against two.
map: {tiles: [1, 1]}
wind: north
ships:
  - {name: Essex, side: american, rated: 38, lost: [13, 14, 15, 16, 17, 18]}
  - {name: Phoebe, side: british, rated: 36}
  - {name: Cherub, side: british, rated: 18}
