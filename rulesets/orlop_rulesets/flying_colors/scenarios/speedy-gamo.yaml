ruleset: flying-colors
title: Speedy and Gamo, 1801
about: A duel of 6 May 1801. The map and its set-up areas are the project's.
rules: [initiative-cards, defensive-fire]
duel: true
year: 1801
audacity: {british: 2, spanish: 0}
wind: 5
map: {size: [30, 30]}
ships:
  - {name: Speedy, side: british, area: star}
  - {name: Gamo, side: spanish, area: b}
