ruleset: flying-colors
title: Constellation and Insurgent, 1799
about: A duel of 9 February 1799. The map and its set-up areas are the project's.
rules: [initiative-cards, defensive-fire]
duel: true
year: 1799
audacity: {american: 1, french: 0}
wind: 2
weather: breezy
map: {size: [30, 30]}
ships:
  - {name: Constellation, side: american, area: star}
  - {name: Insurgent, side: french, area: chase}
