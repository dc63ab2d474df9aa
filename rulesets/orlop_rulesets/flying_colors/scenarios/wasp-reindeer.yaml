ruleset: flying-colors
title: Wasp and Reindeer, 1814
about: A duel of 28 June 1814. The map and its set-up areas are the project's.
rules: [initiative-cards, defensive-fire]
duel: true
year: 1814
audacity: {american: 1, british: 0}
wind: 4
map: {size: [30, 30]}
ships:
  - {name: Wasp, side: american, area: star}
  - {name: Reindeer, side: british, area: a}
