ruleset: flying-colors
title: Phoebe and Essex, 1814
about: A duel of 15 February 1814. The map and its set-up areas are the project's.
rules: [initiative-cards, defensive-fire]
duel: true
year: 1814
audacity: {british: 1, american: 0}
wind: 3
map: {size: [30, 30]}
ships:
  - {name: Phoebe, side: british, area: star}
  - {name: Cherub, side: british, area: star}
  - {name: Essex, side: american, area: e}
  - {name: Essex Jr., side: american, area: e}
special_rules: |
  rule phoebe-carronades:
      title "Phoebe's carronades"
      about "The Phoebe has extra carronades, as if her counter were marked with a hexagon."
      for flying-colors
      modify shape when ship.name == "Phoebe":
          set "hexagon"
