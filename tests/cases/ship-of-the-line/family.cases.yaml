# What the words of the family `age-of-sail` come to in Ship of the Line.
ruleset: ship-of-the-line
defaults:
  ships:
    - {name: Hunter, side: blue, hull: sixth-rate, at: [4, 5], facing: north}
    - {name: Quarry, side: red, hull: sixth-rate, at: [6, 5], facing: north}
  phases: []

cases:
  - name: a step of accuracy is a pip on each die, and the attack is announced
    special_rules: |
      rule dusk:
          for ship-of-the-line
          modify accuracy:
              subtract 1
          on attacked:
              award(firer.side, 6 * gunshots(firer, target))
    phases: [firing]
    orders: {Hunter: {fire: [{arc: starboard, target: Quarry, dice: 2}]}}
    dice: {Hunter: {gun: [2, 4]}, Quarry: {damage: [1]}}
    expect: {ships: {Quarry: {damage: 1}}, score: {blue: 2}}

  - name: a ban on attacks stops her guns
    special_rules: |
      rule truce:
          for ship-of-the-line
          forbid attack:
              because "there is a truce"
    phases: [firing]
    orders: {Hunter: {fire: [{arc: starboard, target: Quarry, dice: 1}]}}
    expect: {refused: Hunter}

  - name: a step of pace adds a square ahead before a turn, or takes one away
    special_rules: &coppered |
      rule coppered:
          for ship-of-the-line
          modify pace:
              add 1 if ship.side == "blue" else -1
    phases: [order, move]
    orders: {Hunter: {maneuver: 4}, Quarry: {maneuver: 5}}
    expect: {ships: {Hunter: {at: [3, 3], facing: west}, Quarry: {at: [7, 5], facing: east}}}

  - name: a ship that heaves to lies still at any pace
    special_rules: *coppered
    phases: [order, move]
    orders: {Hunter: {maneuver: 6}}
    expect: {ships: {Hunter: {at: [4, 5]}}}

  - name: gun dice are mended before maneuvers
    special_rules: |
      rule carpenter:
          for ship-of-the-line
          on round_start:
              take_hits(ships[1], 3)
              mend_hits(ships[1], 2)
    dice: {Hunter: {damage: [3, 7, 20]}}
    expect: {ships: {Hunter: {damage: 1, gun_dice: 10, shot_away: [7]}}}

  - name: retaking a prize takes back the points for her
    special_rules: |
      rule rising:
          for ship-of-the-line
          on round_start:
              give_up(all_ships[2])
          on round_end:
              retake(all_ships[2])
    expect: {ships: {Quarry: {status: afloat}}, score: {blue: 0}, log: [Blue score 20, Blue lose 20]}

  - name: a ship that began as a prize costs the enemy nothing when she is retaken
    special_rules: |
      rule rising:
          for ship-of-the-line
          on round_start:
              retake(all_ships[2])
    ships:
      - {name: Hunter, side: blue, hull: sixth-rate, at: [4, 5], facing: north}
      - {name: Quarry, side: red, hull: sixth-rate, at: [6, 5], facing: north, status: captured}
    expect: {ships: {Quarry: {status: afloat}}, score: {blue: 0}}

  - name: a side's only ship is set up, held back, and brought in two rounds later
    special_rules: |
      rule late:
          for ship-of-the-line
          on game_start:
              hold_back(all_ships[2])
          on round_start when round == 3 and not all_ships[2].on_map:
              bring_in(all_ships[2])
    zones: {red: {corners: [[9, 9], [9, 9]]}}
    ships:
      - {name: Hunter, side: blue, hull: sixth-rate, at: [4, 5], facing: north}
      - {name: Quarry, side: red, hull: sixth-rate}
    rounds: 3
    expect: {ships: {Quarry: {in_action: true, at: [9, 9]}}, log: [Quarry joins the battle]}

  - name: the wind backs by quarter turns
    special_rules: |
      rule backing:
          for ship-of-the-line
          on round_start:
              shift_wind(-1)
          on round_end when to_windward(ships[1], ships[2]):
              award("blue", 1)
    expect: {wind: west, score: {blue: 1}}
