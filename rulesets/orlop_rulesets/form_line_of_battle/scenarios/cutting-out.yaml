ruleset: form-line-of-battle
title: Cutting out
about: >
  An imagined boat action. Two frigates have chased a privateer and her prize into a bay that is too
  shallow to follow them into, so they anchor and send in their boats. The French win if they
  hold out for forty rounds.
rules: [ships-boats]
wind: 270
round_limit: 40
map:
  size: [100, 80]
  terrain:
    - {kind: shoal, outline: [[40, 0], [100, 80]]}
    - {kind: land, outline: [[70, 0], [100, 0], [100, 80], [70, 80], [84, 58], [86, 40], [84, 22]]}
ships:
  - {name: Hermes, side: british, type: fifth-rate, crew: elite, at: [26, 32], heading: 0, anchored: true}
  - {name: Doris, side: british, type: sixth-rate, crew: veteran, at: [26, 48], heading: 0, anchored: true}
  - {name: Guêpe, side: french, type: schooner, crew_parties: 4, at: [66, 34], heading: 0, anchored: true}
  - {name: Providence, side: french, type: merchantman, crew: green, at: [72, 48], heading: 0, anchored: true}
special_rules: |
  rule embayed:
      title "Neither side will risk a ship"
      about "No ship may weigh anchor, so the boats must do the work. The British are beaten if they"
      about "have no crew parties left. The French win if they are unbeaten when the last round ends."
      for form-line-of-battle
      forbid give_order when order == "weigh":
          because "this is work for the boats"
      modify beaten when side == "british" and all(ship.crew_parties == 0 for ship in ships where ship.side == side):
          set true
      on game_end when round >= round_limit and not beaten("french"):
          win("french")
