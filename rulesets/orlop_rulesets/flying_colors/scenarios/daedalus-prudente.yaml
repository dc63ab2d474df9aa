ruleset: flying-colors
title: Daedalus and Prudente, 1799
about: A chase of 9 February 1799. The map, its set-up areas and the rules of a chase are the project's.
rules: [initiative-cards, defensive-fire, chase]
duel: true
year: 1799
audacity: {british: 1, french: 0}
wind: 2
map: {size: [30, 30]}
ships:
  - {name: Daedalus, side: british, area: star}
  - {name: Prudente, side: french, area: chase, chased: true}
