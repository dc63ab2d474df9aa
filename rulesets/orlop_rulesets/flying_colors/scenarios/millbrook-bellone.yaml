ruleset: flying-colors
title: Millbrook and Bellone, 1800
about: A duel of 13 November 1800. The map and its set-up areas are the project's.
rules: [initiative-cards, defensive-fire]
duel: true
year: 1800
audacity: {british: 2, french: 0}
wind: 1
map: {size: [30, 30]}
ships:
  - {name: Millbrook, side: british, area: star}
  - {name: Bellone, side: french, area: b}
