ruleset: flying-colors
title: Boston and Berceau, 1800
about: A chase of 12 October 1800. The map, its set-up areas and the rules of a chase are the project's.
rules: [initiative-cards, defensive-fire, chase]
duel: true
year: 1800
audacity: {american: 1, french: 0}
wind: 5
map: {size: [30, 30]}
ships:
  - {name: Boston, side: american, area: star}
  - {name: Berceau, side: french, area: chase, chased: true}
