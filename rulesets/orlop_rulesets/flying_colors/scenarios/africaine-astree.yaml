ruleset: flying-colors
title: Africaine and Astrée, 1810
about: A duel of 13 September 1810. The map and its set-up areas are the project's.
rules: [initiative-cards, defensive-fire]
duel: true
year: 1810
audacity: {british: 0, french: 1}
wind: 4
map: {size: [30, 30]}
ships:
  - {name: Africaine, side: british, area: star}
  - {name: Boadicea, side: british, area: e, arrives_on: 3}
  - {name: Astrée, side: french, counter: french-astree-b, area: a}
  - {name: Iphigenie, side: french, area: a, arrives_on: 3}
