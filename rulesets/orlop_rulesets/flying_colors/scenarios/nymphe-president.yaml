ruleset: flying-colors
title: Nymphe and President, 1813
about: A duel of 25 December 1813. The map and its set-up areas are the project's.
rules: [initiative-cards, defensive-fire]
duel: true
year: 1813
audacity: {french: 0, american: 1}
wind: 2
map: {size: [30, 30]}
ships:
  - {name: Nymphe, side: french, area: star}
  - {name: Méduse, side: french, area: star}
  - {name: President, side: american, area: chase}
