ruleset: flying-colors
title: Clyde and Vestale, 1799
about: A duel of 20 August 1799. The map and its set-up areas are the project's.
rules: [initiative-cards, defensive-fire]
duel: true
year: 1799
audacity: {british: 2, french: 0}
wind: 2
map: {size: [30, 30]}
ships:
  - {name: Clyde, side: british, area: star}
  - {name: Vestale, side: french, area: a}
  - {name: Sagesse, side: french, area: a, arrives_on: 2}
