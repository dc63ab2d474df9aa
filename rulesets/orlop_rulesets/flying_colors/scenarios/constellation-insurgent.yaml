ruleset: flying-colors
title: Constellation and Insurgent, 1799
about: A chase of 9 February 1799. The map, its set-up areas and the rules of a chase are the project's.
rules: [initiative-cards, defensive-fire, chase]
duel: true
year: 1799
audacity: {american: 1, french: 0}
wind: 2
weather: breezy
map: {size: [30, 30]}
ships:
  - {name: Constellation, side: american, area: star}
  - {name: Insurgent, side: french, area: chase, chased: true}
