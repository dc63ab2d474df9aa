ruleset: flying-colors
title: Ariadne and Alfred, 1778
about: A duel of 9 March 1778. The map and its set-up areas are the project's.
rules: [initiative-cards, defensive-fire]
duel: true
year: 1778
audacity: {british: 2, american: 0}
wind: 2
map: {size: [30, 30]}
ships:
  - {name: Ariadne, side: british, area: star}
  - {name: Ceres, side: british, area: star}
  - {name: Alfred, side: american, area: chase}
  - {name: Raleigh, side: american, area: b, arrives_on: 1}
