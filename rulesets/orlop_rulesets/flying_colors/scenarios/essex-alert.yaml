ruleset: flying-colors
title: Essex and Alert, 1812
about: A duel of 13 August 1812. The map and its set-up areas are the project's.
rules: [initiative-cards, defensive-fire]
duel: true
year: 1812
audacity: {american: 1, british: 0}
wind: 3
map: {size: [30, 30]}
ships:
  - {name: Essex, side: american, counter: american-essex-b, area: star}
  - {name: Alert, side: british, area: a}
