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
      about "At the end of each round a die is rolled: 0 to 4 for the Hebrus, and 5 to 9 for the Étoile."
      about "That ship takes a shot at her rigging, at firepower 0."
      for flying-colors
      on status_checked:
          bombard(named("Hebrus" if d10(none, "battery") <= 4 else "Étoile"), "rigging", 0)
