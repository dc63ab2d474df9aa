# A rule can change each roll, forbid each choice and undo each change of state.
ruleset: ship-of-the-line
defaults:
  ships:
    - {name: Hunter, side: blue, hull: sixth-rate, at: [4, 5], facing: north}
    - {name: Quarry, side: red, hull: sixth-rate, at: [6, 5], facing: north}
  phases: []

cases:
  - name: the roll for the gauge is modified, and edges and facings are forbidden
    special_rules: |
      rule lee-shore:
          for ship-of-the-line
          modify gauge_roll when side == "red":
              add 3
          forbid choose_edge when edge != "east":
              because "the land is in the way"
          forbid face when facing != "south":
              because "the tide sets south"
    ships: &unplaced
      - {name: Hunter, side: blue, hull: sixth-rate}
      - {name: Quarry, side: red, hull: sixth-rate}
    dice: {game: {weather-gauge: [4, 2]}}
    expect: {weather_gauge: red, ships: {Quarry: {facing: south}}, log: [5 to 4, Red set up on the east edge]}

  - name: a side can be made to set up in line
    special_rules: |
      rule fighting-instructions:
          for ship-of-the-line
          forbid place_by_hand:
              because "the line is sacred"
    ships: *unplaced
    orders: {blue: {deploy: by-hand}}
    dice: {game: {weather-gauge: [4, 2]}}
    expect: {refused: blue}

  - name: declared fire is known before the dice, and forgotten after them
    special_rules: |
      rule duel:
          for ship-of-the-line
          on fire_declared when firer in target.firing_at:
              award(firer.side, count)
    phases: [firing]
    orders:
      Hunter: {fire: [{arc: starboard, target: Quarry, dice: 2}]}
      Quarry: {fire: [{arc: port, target: Hunter, dice: 1}]}
    dice: {Hunter: {gun: [1, 1]}, Quarry: {gun: [1]}}
    expect: {score: {blue: 2, red: 1}, ships: {Hunter: {arcs_firing: []}}}

  - name: the damage die is modified, and the choice of gun to lose is limited
    special_rules: |
      rule rotten:
          for ship-of-the-line
          modify damage_roll:
              add 5
          forbid choose_loss when arc != "aft":
              because "the rot is aft"
          on round_start:
              inflict(ships[1], 2)
    dice: {Hunter: {damage: [1, 18]}}
    expect: {ships: {Hunter: {shot_away: [6], guns: {aft: 0, port: 4}}}}

  - name: narrower odds win an action, and winners who may not take prizes break free
    special_rules: |
      rule no-prizes:
          for ship-of-the-line
          modify odds_to_win:
              set 1.5
          forbid take_prizes:
              because "there are no hands to spare"
    ships: &alongside
      - {name: Hunter, side: blue, hull: cutter, at: [4, 5], facing: north}
      - {name: Quarry, side: red, hull: cutter, at: [4, 5], facing: north}
    phases: [grappling, boarding]
    orders: {Hunter: {grapple: Quarry}}
    dice: {Hunter: {boarding: [4, 3]}, Quarry: {boarding: [2, 2]}}
    expect: {ships: {Quarry: {status: afloat, grappled: []}}, log: [Hunter breaks free]}

  - name: ships that may not disengage are not asked
    special_rules: |
      rule no-quarter:
          for ship-of-the-line
          forbid disengage:
              because "there is no quarter"
    ships: *alongside
    phases: [grappling, surrender]
    orders: {Hunter: {grapple: Quarry, disengage: true}}
    expect: {refused: Hunter}

  - name: grapples, sinking and hostile edges are undone
    special_rules: |
      rule undo:
          for ship-of-the-line
          on round_start:
              lash(ships[1], ships[2])
              unlash(ships[1], ships[2])
              sink(all_ships[2])
              recall(all_ships[2], square_at(1, 1))
              set hostile = ["west"]
    ships: *alongside
    map: {hostile: [north]}
    expect: {ships: {Quarry: {in_action: true, at: [1, 1]}}, hostile: [west], log: [Hunter is free of Quarry]}

  - name: a ship with no maneuver left stays where she is, though a rule offers her an order
    special_rules: &kedge |
      rule kedge:
          for ship-of-the-line
          add order kedge
          forbid maneuver:
              because "she is becalmed"
          on order_carried_out:
              set ship.facing = ship.facing.clockwise
    phases: [order, move]
    orders: {Quarry: {maneuver: kedge}}
    expect: {ships: {Hunter: {facing: north}, Quarry: {facing: east}}}

  - name: in the first edition she had to give it
    orlop_edition: 1
    special_rules: *kedge
    phases: [order, move]
    expect: {ships: {Hunter: {facing: east}}}

  - name: refloating a prize says why it does nothing
    special_rules: |
      rule salvage:
          for ship-of-the-line
          on round_start:
              capture(all_ships[2])
              refloat(all_ships[2])
    expect: {log: ["Quarry cannot be refloated: she is captured, not aground"]}
