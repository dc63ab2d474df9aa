ruleset: flying-colors
title: Peacock and Nautilus, 1815
about: A duel of 30 June 1815. The map and its set-up areas are the project's. Between computer captains it strongly favours the American side.
rules: [initiative-cards, defensive-fire]
duel: true
year: 1815
audacity: {american: 2, east-india-company: 0}
wind: 2
map: {size: [30, 30]}
ships:
  - {name: Peacock, side: american, area: star}
  - {name: Nautilus, side: east-india-company, area: e}
