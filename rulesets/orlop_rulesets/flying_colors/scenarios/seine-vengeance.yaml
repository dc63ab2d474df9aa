ruleset: flying-colors
title: Seine and Vengeance, 1801
about: A duel of 20 August 1801. The map and its set-up areas are the project's.
rules: [initiative-cards, defensive-fire]
duel: true
year: 1801
audacity: {british: 1, french: 0}
wind: 4
map: {size: [30, 30]}
ships:
  - {name: Seine, side: british, area: star}
  - {name: Vengeance, side: french, area: chase}
