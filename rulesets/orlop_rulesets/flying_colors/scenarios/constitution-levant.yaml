ruleset: flying-colors
title: Constitution and Levant, 1815
about: A duel of 20 February 1815. The map and its set-up areas are the project's.
rules: [initiative-cards, defensive-fire]
duel: true
year: 1815
audacity: {american: 2, british: 0}
wind: 3
map: {size: [30, 30]}
ships:
  - {name: Constitution, side: american, area: star}
  - {name: Levant, side: british, area: b}
  - {name: Cyane, side: british, area: c}
