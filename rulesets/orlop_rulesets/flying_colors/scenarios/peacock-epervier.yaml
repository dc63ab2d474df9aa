ruleset: flying-colors
title: Peacock and Epervier, 1814
about: A duel of 28 April 1814. The map and its set-up areas are the project's. Between computer captains it strongly favours the American side.
rules: [initiative-cards, defensive-fire]
duel: true
year: 1814
audacity: {american: 1, british: 0}
wind: 2
map: {size: [30, 30]}
ships:
  - {name: Peacock, side: american, area: star}
  - {name: Epervier, side: british, area: c}
