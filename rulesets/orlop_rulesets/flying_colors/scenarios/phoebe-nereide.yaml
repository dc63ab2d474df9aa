ruleset: flying-colors
title: Phoebe and Néréide, 1797
about: A duel of 20 December 1797. The map and its set-up areas are the project's.
rules: [initiative-cards, defensive-fire]
duel: true
year: 1797
audacity: {british: 1, french: 0}
wind: 4
map: {size: [30, 30]}
ships:
  - {name: Phoebe, side: british, area: star}
  - {name: Néréide, side: french, area: chase}
