ruleset: flying-colors
title: President and Belvidera, 1812
about: A chase of 23 June 1812. The map, its set-up areas and the rules of a chase are the project's.
rules: [initiative-cards, defensive-fire, chase]
duel: true
year: 1812
audacity: {american: 0, british: 1}
wind: 2
map: {size: [30, 30]}
ships:
  - {name: President, side: american, area: star}
  - {name: Belvidera, side: british, area: chase, chased: true}
  - {name: Congress, side: american, counter: american-congress-b, area: a, arrives_on: 2}
