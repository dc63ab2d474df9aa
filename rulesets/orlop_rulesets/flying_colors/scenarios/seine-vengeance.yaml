ruleset: flying-colors
title: Seine and Vengeance, 1801
about: A chase of 20 August 1801. The map, its set-up areas and the rules of a chase are the project's.
rules: [initiative-cards, defensive-fire, chase]
duel: true
year: 1801
audacity: {british: 1, french: 0}
wind: 4
map: {size: [30, 30]}
ships:
  - {name: Seine, side: british, area: star}
  - {name: Vengeance, side: french, area: chase, chased: true}
