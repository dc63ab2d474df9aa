ruleset: flying-colors
title: Halifax, 1777
about: A fleet action of 8 July 1777. Between computer captains it strongly favours the British side.
year: 1777
round_limit: 20
audacity: {american: 0, british: 1}
wind: 5
ships:
  - {name: Hancock, side: american, at: 3421, heading: 1, commander: manly, flagship: true}
  - {name: Fox, side: american, at: 3424, heading: 1}
  - {name: Boston, side: american, counter: american-boston-b, at: 3427, heading: 1}
  - {name: Victor, side: british, at: 4608, heading: 5, full_sail: true}
  - {name: Flora, side: british, counter: british-flora-b, at: 4214, heading: 5, full_sail: true}
  - {name: Rainbow, side: british, at: 4210, heading: 5, commander: collier, flagship: true, full_sail: true}
special_rules: |
  rule jury-rig:
      title "No full sail"
      about "The Hancock and the Fox cannot set full sail."
      for flying-colors
      forbid set_full_sail when ship.name in ["Hancock", "Fox"]:
          because "her rigging will not bear it"

  rule boston-apart:
      title "The Boston keeps apart"
      about "The Boston joins no command, and does not count in her fleet's break checks. While she is damaged"
      about "she rolls at the end of each round, and adds her Audacity. Below 5, she leaves the battle."
      for flying-colors
      forbid join when ship.name == "Boston":
          because "she takes no orders from Manly"

      modify shares_morale when ship.name == "Boston":
          set false

      # Her own check is against the five tenths of her points that damage costs.
      on status_checked:
          for ship in ships where ship.name == "Boston" and ship.damaged:
              if d10(ship, "break") + audacity(ship) < 5:
                  withdraw(ship)
