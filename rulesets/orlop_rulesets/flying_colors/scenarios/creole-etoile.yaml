ruleset: flying-colors
title: Creole and Etoile, 1814
about: A duel of 23 January 1814. The map and its set-up areas are the project's.
rules: [initiative-cards, defensive-fire]
duel: true
year: 1814
audacity: {british: 1, french: 0}
wind: 3
map: {size: [30, 30]}
ships:
  - {name: Creole, side: british, area: star}
  - {name: Astraea, side: british, area: star}
  - {name: Etoile, side: french, area: e}
  - {name: Sultane, side: french, area: e}
