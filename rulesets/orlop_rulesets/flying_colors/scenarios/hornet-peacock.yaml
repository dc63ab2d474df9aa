ruleset: flying-colors
title: Hornet and Peacock, 1813
about: A duel of 24 February 1813. The map and its set-up areas are the project's.
rules: [initiative-cards, defensive-fire]
duel: true
year: 1813
audacity: {american: 1, british: 0}
wind: 1
map: {size: [30, 30]}
ships:
  - {name: Hornet, side: american, area: star}
  - {name: Peacock, side: british, area: b}
  - {name: Espiègle, side: british, area: b, arrives_on: 0}
