ruleset: flying-colors
title: Kingston Harbor, 1812
about: A fleet action of 9 November 1812. The shoals' shapes are the project's.
rules: [anchoring, shore-batteries, shoals]
year: 1812
round_limit: 12
audacity: {american: 1, british: 0}
wind: 1
map: {shoals: [Ec]}
ships:
  - {name: Oneida, side: american, commander: chauncey, flagship: true}
  - {name: Conquest, side: american}
  - {name: Julia, side: american}
  - {name: Pert, side: american}
  - {name: Growler, side: american}
  - {name: Royal George, side: british, at: 2027, heading: 6, anchored: true}
  - {name: Battery 1, side: british, counter: battery-g4, at: 1430}
  - {name: Battery 2, side: british, counter: battery-g4, at: 1724}
  - {name: Battery 3, side: british, counter: battery-g4, at: 1620}
  - {name: Battery 4, side: british, counter: battery-g4, at: 2425}
  - {name: Battery 5, side: british, counter: battery-66, at: 2532}
special_rules: |
  rule kingston:
      title "The attack on Kingston"
      for flying-colors
      requires anchoring

      define oneida = named("Oneida")
      define george = named("Royal George")
      define lost(ship) = ship.status in ["sunk", "struck", "captured"]

      on round_start:
          for ship in all_ships where ship.status == "expected":
              if ask ship "Does {ship} enter this turn?" as enter default true:
                  bring_on(ship, hexes_between(hex_at(14, 34), hex_at(24, 34)))

      forbid give_order when order == "weigh" and ship == george and not ship.damaged and (
          oneida.status == "expected"
      ):
          because "she is not damaged, and the Oneida has not come"

      on ship_lost when ship in [oneida, george] and lost(ship):
          end_game()

      on order_carried_out when ship == george and order == "anchor":
          if hexes_apart(ship.at, hex_at(16, 20)) == 1:
              end_game()

      modify bounty when ship.counter.fixed:
          set 1 when ship.status == "sunk"
          set 0 when ship.status != "sunk"

      wrap tally:
          proceed
          win("american" if lost(george) or score["american"] >= 6 else "british")
