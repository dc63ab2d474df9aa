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
      about "Each American ship comes on as any round begins, between hexes 1434 and 2434. The Royal George cannot"
      about "weigh anchor until she is damaged or the Oneida has come, and can never leave the map."
      about "The battle ends at once if either of those two is lost, or if the Royal George anchors next to hex 1620."
      about "The Americans win if she was lost or if they have 6 points, with 1 for each battery destroyed."
      about "Otherwise the British win, and they make no break check."
      for flying-colors
      requires anchoring

      define oneida = named("Oneida")
      define george = named("Royal George")
      define lost(ship) = ship.status in ["sunk", "struck", "captured"]
      define at_the_wharf(hex) = hexes_apart(hex, "1620") == 1
      define american_points = sum(bounty(ship) for ship in all_ships where ship.side == "british")
      define victor = "american" if lost(george) or american_points >= 6 else "british"

      on round_start:
          for ship in all_ships where ship.status == "expected":
              if ask ship "Does {ship} enter this turn?" as enter default true:
                  bring_on(ship, hexes_between(hex_at(14, 34), hex_at(24, 34)))

      forbid give_order when order == "weigh" and ship == george and not ship.damaged and (
          oneida.status == "expected"
      ):
          because "she is not damaged, and the Oneida has not come"

      # The project's: the book lists every way for the battle to end, and her flight is not one.
      define off_the_map(hex) = not any(hexes_between(hex, hex))

      forbid take_step when ship == george and off_the_map(hex):
          because "she may not leave the map"

      forbid drift when ship == george and off_the_map(next_hex(ship.at, wind)):
          because "she may not leave the map"

      on ship_lost when ship in [oneida, george] and lost(ship):
          win_now(victor)

      on order_carried_out when ship == george and order == "anchor" and at_the_wharf(ship.at):
          say "{ship} is safe under the guns of the wharf."
          win_now(victor)

      modify bounty when ship.counter.fixed:
          set 1 when ship.status == "sunk"
          set 0 when ship.status != "sunk"

      # Her fate decides the battle, so a fleet of one ship does not break first.
      wrap check_break when side == "british":
          do nothing

      wrap tally:
          proceed
          win(victor)

      wrap special_goal:
          let ending = "The battle ends at once if the Oneida is lost, or if the Royal George anchors next to hex 1620."
          if side == "american":
              return "Sink or take the Royal George, or score 6 points by round {round_limit}, with 1 for each battery. {ending}"
          return "Keep the Royal George fighting, and the Americans below 6 points, until the end of round {round_limit}. {ending}"

  rule kingston-plans:
      title "How computer players fight at Kingston"
      about "This changes no rule. A computer player takes the Royal George to the wharf, sends in the schooners"
      about "before the Oneida, and aims first at those two ships."
      for flying-colors
      requires kingston

      modify goal when ship == george:
          set ship.at if at_the_wharf(ship.at) and ship.points_spent * ship.points_left == 0 else "1720"

      modify should_hold when ship == george and at_the_wharf(ship.at):
          set true

      # The Oneida's coming frees the Royal George, so the schooners go in first.
      modify should_hold when ship == oneida and ship.status == "expected" and round < 3:
          set not george.damaged

      modify target_worth when ship in [oneida, george]:
          multiply 2
