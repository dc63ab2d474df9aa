ruleset: flying-colors
title: President and Belvidera, 1812
about: A duel of 23 June 1812. The map and its set-up areas are the project's.
rules: [initiative-cards, defensive-fire]
duel: true
year: 1812
audacity: {american: 0, british: 1}
wind: 2
map: {size: [30, 30]}
ships:
  - {name: President, side: american, area: star}
  - {name: Belvidera, side: british, area: chase}
  - {name: Congress, side: american, counter: american-congress-b, area: a, arrives_on: 2}
