ruleset: flying-colors
title: Raison and Vengeance, 1796
about: A duel of 25 August 1796. The map and its set-up areas are the project's.
rules: [initiative-cards, defensive-fire]
duel: true
year: 1796
audacity: {british: 0, french: 1}
wind: 2
weather: calm
map: {size: [30, 30]}
ships:
  - {name: Raison, side: british, area: star}
  - {name: Vengeance, side: french, area: chase}
