ruleset: flying-colors
title: Alliance and Sybil, 1783
about: A duel of 10 March 1783. The map and its set-up areas are the project's.
rules: [initiative-cards, defensive-fire]
duel: true
year: 1783
audacity: {american: 1, british: 0}
wind: 2
map: {size: [30, 30]}
ships:
  - {name: Alliance, side: american, area: star}
  - {name: Sybil, side: british, area: c}
