ruleset: flying-colors
title: Hebrus and Étoile, 1814
about: A duel of 27 March 1814. The map and its set-up areas are the project's. Between computer captains it strongly favours the British side.
rules: [initiative-cards, defensive-fire]
duel: true
year: 1814
audacity: {british: 1, french: 0}
wind: 4
map: {size: [30, 30]}
ships:
  - {name: Hebrus, side: british, area: star}
  - {name: Étoile, side: french, area: e}
special_rules: |
  rule shore-fire:
      title "Long-range fire from the shore"
      for flying-colors
      on status_checked:
          bombard(named("Hebrus" if d10(none, "battery") <= 4 else "Étoile"), "rigging", 0)
