ruleset: flying-colors
title: Raleigh and Druid, 1777
about: A duel of 4 September 1777. The map and its set-up areas are the project's. Between computer captains it strongly favours the American side.
rules: [initiative-cards, defensive-fire]
duel: true
year: 1777
audacity: {american: 1, british: 0}
wind: 1
map: {size: [30, 30]}
ships:
  - {name: Raleigh, side: american, area: star}
  - {name: Druid, side: british, area: b}
