ruleset: flying-colors
title: Ranger and Drake, 1778
about: A duel of 24 April 1778. The map and its set-up areas are the project's.
rules: [initiative-cards, defensive-fire]
duel: true
year: 1778
audacity: {american: 1, british: 0}
wind: 2
map: {size: [30, 30]}
ships:
  - {name: Ranger, side: american, area: star}
  - {name: Drake, side: british, area: e}
