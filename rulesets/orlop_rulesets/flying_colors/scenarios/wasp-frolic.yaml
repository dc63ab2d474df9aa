ruleset: flying-colors
title: Wasp and Frolic, 1812
about: A duel of 18 October 1812. The map and its set-up areas are the project's. Between computer captains it strongly favours the British side.
rules: [initiative-cards, defensive-fire]
duel: true
year: 1812
audacity: {american: 0, british: 1}
wind: 4
weather: breezy
map: {size: [30, 30]}
ships:
  - {name: Wasp, side: american, area: star}
  - {name: Frolic, side: british, area: b}
