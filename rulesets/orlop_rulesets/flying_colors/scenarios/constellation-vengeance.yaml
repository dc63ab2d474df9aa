ruleset: flying-colors
title: Constellation and Vengeance, 1800
about: A chase of 25 February 1800. The map, its set-up areas and the rules of a chase are the project's.
rules: [initiative-cards, defensive-fire, chase]
duel: true
year: 1800
audacity: {american: 1, french: 0}
wind: 2
map: {size: [30, 30]}
ships:
  - {name: Constellation, side: american, counter: american-constellation-b, area: star}
  - {name: Vengeance, side: french, area: chase, chased: true}
