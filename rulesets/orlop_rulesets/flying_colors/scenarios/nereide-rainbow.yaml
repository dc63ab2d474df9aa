ruleset: flying-colors
title: Néréide and Rainbow, 1810
about: A duel of 14 February 1810. The map and its set-up areas are the project's.
rules: [initiative-cards, defensive-fire]
duel: true
year: 1810
audacity: {french: 1, british: 0}
wind: 1
map: {size: [30, 30]}
ships:
  - {name: Néréide, side: french, counter: french-nereide-b, area: star}
  - {name: Rainbow, side: british, counter: british-rainbow-b, area: e}
  - {name: Avon, side: british, area: e, arrives_on: 3}
