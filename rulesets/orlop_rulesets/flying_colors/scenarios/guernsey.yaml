ruleset: flying-colors
title: Guernsey, 1794
about: A fleet action of 23 April 1794. Between computer captains it strongly favours the British side.
year: 1794
round_limit: 20
audacity: {french: 0, british: 1}
wind: 3
ships:
  - {name: Engageante, side: french, at: 3924, heading: 5, commander: desgarceaux, flagship: true}
  - {name: Résolue, side: french, at: 4322, heading: 5}
  - {name: Pomone, side: french, at: 4720, heading: 5}
  - {name: Babet, side: french, at: 5118, heading: 5}
  - {name: Flora, side: british, at: 5213, heading: 4, commander: warren, flagship: true}
  - {name: Arethusa, side: british, at: 5209, heading: 4}
  - {name: Melampus, side: british, at: 5205, heading: 4}
  - {name: Concorde, side: british, at: 5201, heading: 4}
special_rules: |
  rule british-initiative:
      title "The British move first"
      about "The British have the initiative in the first round, without a roll."
      for flying-colors
      wrap win_initiative when round <= 1:
          return "british"
