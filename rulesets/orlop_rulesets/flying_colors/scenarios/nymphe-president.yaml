ruleset: flying-colors
title: Nymphe and President, 1813
about: A chase of 25 December 1813. The map, its set-up areas and the rules of a chase are the project's.
rules: [initiative-cards, defensive-fire, chase]
duel: true
year: 1813
audacity: {french: 0, american: 1}
wind: 2
map: {size: [30, 30]}
ships:
  - {name: Nymphe, side: french, area: star}
  - {name: Méduse, side: french, area: star}
  - {name: President, side: american, area: chase, chased: true}
