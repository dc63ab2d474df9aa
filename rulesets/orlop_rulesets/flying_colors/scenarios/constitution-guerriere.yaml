ruleset: flying-colors
title: Constitution and Guerriere, 1812
about: A duel of 19 August 1812. The map and its set-up areas are the project's. Between computer captains it strongly favours the American side.
rules: [initiative-cards, defensive-fire]
duel: true
year: 1812
audacity: {american: 1, british: 0}
wind: 2
weather: breezy
map: {size: [30, 30]}
ships:
  - {name: Constitution, side: american, area: star}
  - {name: Guerriere, side: british, area: a}
