ruleset: flying-colors
title: Trumbull and Iris, 1781
about: A duel of 8 August 1781. The map and its set-up areas are the project's. Between computer captains it strongly favours the British side.
rules: [initiative-cards, defensive-fire]
duel: true
year: 1781
audacity: {american: 0, british: 1}
wind: 2
map: {size: [30, 30]}
ships:
  - {name: Trumbull, side: american, area: star, rigging_hits: 8, marine_hits: 1}
  - {name: Iris, side: british, area: c}
  - {name: Gen. Monck, side: british, area: c, arrives_on: 4}
special_rules: |
  rule jury-rig:
      title "No full sail"
      about "The Trumbull cannot set full sail."
      for flying-colors
      forbid set_full_sail when ship.name in ["Trumbull"]:
          because "her rigging will not bear it"
