# A rule can change each roll, forbid each choice and undo each change of state.
ruleset: form-line-of-battle
defaults:
  phases: []
  ships:
    - &hunter {name: Hunter, side: blue, type: fifth-rate, at: [50, 50], heading: 90}
    - {name: Quarry, side: red, type: fifth-rate, at: [50, 60], heading: 90}

cases:
  - name: a step of accuracy is a point of the score
    special_rules: |
      rule house-rule:
          for form-line-of-battle
          modify accuracy:
              add 1
    phases: [firing]
    dice: {Hunter: {broadside: [1, 3]}}
    expect: {ships: {Quarry: {hull: 7}}}

  - name: a step of pace is a die, even when a rule sets the dice
    special_rules: |
      rule house-rule:
          for form-line-of-battle
          modify pace:
              subtract 1
          modify movement_dice:
              set 2
    phases: [movement]
    dice: {Hunter: {way: [4]}}
    expect: {ships: {Hunter: {at: [54, 50]}}}

  - name: two hits are an rr, and an odd one needs a 4
    special_rules: |
      rule house-rule:
          for form-line-of-battle
          on round_start:
              let ship = all_ships[2]
              take_hits(ship, 5)
              take_hits(ship, 1)
    dice: {Quarry: {hits: [4, 3]}}
    expect: {ships: {Quarry: {hull: 5, firepower: 5}}}

  - name: a station and a heading can be forbidden
    special_rules: |
      rule house-rule:
          for form-line-of-battle
          forbid place when at.down > 40:
              because "the admiral says so"
          forbid face when heading != 180:
              because "the admiral says so"
    ships:
      - *hunter
      - {name: Quarry, side: red, type: fifth-rate}
    expect: {ships: {Quarry: {at: [155, 40], heading: 180}}}

  - name: a length of course can be forbidden
    special_rules: |
      rule house-rule:
          for form-line-of-battle
          forbid make_way when length > 6:
              because "the admiral says so"
    phases: [movement]
    dice: {Hunter: {way: [2, 3, 4]}}
    expect: {ships: {Hunter: {at: [55, 50]}}}

  - name: a ship can be made to fire
    special_rules: |
      rule house-rule:
          for form-line-of-battle
          forbid hold_fire:
              because "the admiral says so"
    phases: [firing]
    orders: {Hunter: {fire: none}}
    expect: {refused: Hunter}

  - name: a rule hears of a broadside before its dice
    special_rules: |
      rule house-rule:
          for form-line-of-battle
          state ship.warned = false
          on fire_declared:
              set target.warned = true
          modify gun_roll when target.warned:
              subtract 9
    phases: [firing]
    dice: {Hunter: {broadside: [6, 1]}}
    expect: {ships: {Quarry: {hull: 8}}}

  - name: the roll to founder is modified
    special_rules: |
      rule house-rule:
          for form-line-of-battle
          modify founder_roll:
              add 2
          on round_start:
              let ship = all_ships[2]
              lose_hull(ship, 8)
    dice: {Quarry: {founder: [4]}}
    expect: {ships: {Quarry: {status: sunk}}, log: [rolls 4+2 for foundering]}

  - name: the roll to foul is modified
    special_rules: |
      rule house-rule:
          for form-line-of-battle
          modify foul_roll:
              add 3
          on round_start:
              let ship = all_ships[2]
              collide(ships[1], ship)
    dice: {Hunter: {foul: [1]}}
    expect: {ships: {Hunter: {locked_with: [Quarry]}}}

  - name: grapnels can carry further
    special_rules: |
      rule house-rule:
          for form-line-of-battle
          modify grapple_range:
              set 9
    phases: [grappling]
    orders: {Hunter: {grapple: Quarry}}
    dice: {Hunter: {grapple: [4]}}
    expect: {ships: {Hunter: {locked_with: [Quarry]}}}

  - name: boarders can need a smaller margin
    special_rules: |
      rule house-rule:
          for form-line-of-battle
          modify carrying_margin:
              set 1
          on round_start:
              let ship = all_ships[2]
              board_enemy(ships[1], ship)
    dice: {Hunter: {melee: [4]}, Quarry: {melee: [3]}}
    expect: {ships: {Quarry: {status: captured}}}

  - name: a ship can be less handy than her type
    special_rules: |
      rule house-rule:
          for form-line-of-battle
          modify handiness:
              subtract 5
    phases: [movement]
    orders: {Hunter: {move: {turn: 90, distance: 9}}}
    dice: {Hunter: {way: [2, 3, 4]}}
    expect: {refused: Hunter}

  - name: hull, firepower and grounding are undone one by one
    special_rules: |
      rule house-rule:
          for form-line-of-battle
          on round_start:
              let ship = all_ships[2]
              reduce_ratings(ship, 4)
              restore_hull(ship, 9)
              restore_firepower(ship, 1)
              run_aground(ship)
              refloat(ship)
              set ship.crew = "elite"
    expect: {ships: {Quarry: {hull: 8, firepower: 5, aground: false, heading: 90, crew: elite}}}

  - name: two ships are released from each other
    special_rules: |
      rule house-rule:
          for form-line-of-battle
          on round_start:
              let ship = all_ships[2]
              lock(ship, ships[1])
              release_from(ship, ships[1])
    expect: {ships: {Hunter: {locked_with: []}, Quarry: {locked_with: []}}}

  - name: a wreck cannot be captured or retaken, but can be brought back
    special_rules: |
      rule house-rule:
          for form-line-of-battle
          on round_start:
              let ship = all_ships[2]
              wreck(ship)
              capture(ship)
              retake(ship)
              sink(ship)
              bring_back(ship)
    expect:
      log: ["cannot be captured: she is a wreck", "cannot be retaken: she is a wreck"]
      ships: {Quarry: {in_action: true, wrecked: false, at: [50, 60]}}

  - name: a ship that is held back cannot be sunk
    special_rules: |
      rule house-rule:
          for form-line-of-battle
          on round_start:
              let ship = all_ships[2]
              hold_back(ship)
              sink(ship)
    expect: {log: ["cannot sink: she is held back"], ships: {Quarry: {held_back: true}}}
