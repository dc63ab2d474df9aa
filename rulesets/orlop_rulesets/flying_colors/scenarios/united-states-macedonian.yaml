ruleset: flying-colors
title: United States and Macedonian, 1812
about: A duel of 25 October 1812. The map and its set-up areas are the project's.
rules: [initiative-cards, defensive-fire]
duel: true
year: 1812
audacity: {american: 1, british: 0}
wind: 3
map: {size: [30, 30]}
ships:
  - {name: United States, side: american, area: star}
  - {name: Macedonian, side: british, area: c}
