ruleset: flying-colors
title: Argus and Pelican, 1813
about: A duel of 14 August 1813. The map and its set-up areas are the project's.
rules: [initiative-cards, defensive-fire]
duel: true
year: 1813
audacity: {american: 0, british: 1}
wind: 3
map: {size: [30, 30]}
ships:
  - {name: Argus, side: american, area: star}
  - {name: Pelican, side: british, area: a}
