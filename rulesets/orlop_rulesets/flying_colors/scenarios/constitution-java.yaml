ruleset: flying-colors
title: Constitution and Java, 1812
about: A duel of 29 December 1812. The map and its set-up areas are the project's.
rules: [initiative-cards, defensive-fire]
duel: true
year: 1812
audacity: {american: 1, british: 0}
wind: 4
map: {size: [30, 30]}
ships:
  - {name: Constitution, side: american, area: star}
  - {name: Java, side: british, area: a}
