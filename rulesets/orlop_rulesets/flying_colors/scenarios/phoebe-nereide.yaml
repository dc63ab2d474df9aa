ruleset: flying-colors
title: Phoebe and Néréide, 1797
about: A chase of 20 December 1797. The map, its set-up areas and the rules of a chase are the project's.
rules: [initiative-cards, defensive-fire, chase]
duel: true
year: 1797
audacity: {british: 1, french: 0}
wind: 4
map: {size: [30, 30]}
ships:
  - {name: Phoebe, side: british, area: star}
  - {name: Néréide, side: french, area: chase, chased: true}
