ruleset: flying-colors
title: Ariadne and Alfred, 1778
about: A chase of 9 March 1778. The map, its set-up areas and the rules of a chase are the project's.
rules: [initiative-cards, defensive-fire, chase]
duel: true
year: 1778
audacity: {british: 2, american: 0}
wind: 2
map: {size: [30, 30]}
ships:
  - {name: Ariadne, side: british, area: star}
  - {name: Ceres, side: british, area: star}
  - {name: Alfred, side: american, area: chase, chased: true}
  - {name: Raleigh, side: american, area: b, arrives_on: 1}
