ruleset: flying-colors
title: Chesapeake and Shannon, 1813
about: A duel of 1 June 1813. The map and its set-up areas are the project's.
rules: [initiative-cards, defensive-fire]
duel: true
year: 1813
audacity: {american: 0, british: 1}
wind: 2
map: {size: [30, 30]}
ships:
  - {name: Chesapeake, side: american, area: star}
  - {name: Shannon, side: british, area: a}
