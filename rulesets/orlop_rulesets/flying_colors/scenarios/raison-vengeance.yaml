ruleset: flying-colors
title: Raison and Vengeance, 1796
about: A chase of 25 August 1796. The map, its set-up areas and the rules of a chase are the project's.
rules: [initiative-cards, defensive-fire, chase]
duel: true
year: 1796
audacity: {british: 0, french: 1}
wind: 2
weather: calm
map: {size: [30, 30]}
ships:
  - {name: Raison, side: british, area: star}
  - {name: Vengeance, side: french, area: chase, chased: true}
