ruleset: flying-colors
title: Eurotas and Clorinde, 1814
about: A chase of 25 February 1814. The map, its set-up areas and the rules of a chase are the project's.
rules: [initiative-cards, defensive-fire, chase]
duel: true
year: 1814
audacity: {british: 0, french: 1}
wind: 3
weather: calm
map: {size: [30, 30]}
ships:
  - {name: Eurotas, side: british, area: star}
  - {name: Clorinde, side: french, area: chase, chased: true}
