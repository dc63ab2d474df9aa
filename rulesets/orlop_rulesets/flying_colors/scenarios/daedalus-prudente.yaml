ruleset: flying-colors
title: Daedalus and Prudente, 1799
about: A duel of 9 February 1799. The map and its set-up areas are the project's.
rules: [initiative-cards, defensive-fire]
duel: true
year: 1799
audacity: {british: 1, french: 0}
wind: 2
map: {size: [30, 30]}
ships:
  - {name: Daedalus, side: british, area: star}
  - {name: Prudente, side: french, area: chase}
