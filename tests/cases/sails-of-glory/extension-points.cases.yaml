# A rule can change each roll, forbid each choice and undo each change of state.
ruleset: sails-of-glory
defaults:
  phases: []
  ships:
    - &hunter {name: Hunter, side: blue, log: amazon, at: [40, 30], heading: 180}
    - {name: Quarry, side: red, log: amazon, at: [50, 30], heading: 180}

cases:
  - name: a step of accuracy is a token for a frigate
    special_rules: |
      rule house-rule:
          for sails-of-glory
          modify accuracy:
              subtract 1
    phases: [combat]
    orders: {Hunter: {fire: [{arc: central}]}}
    dice: {Quarry: {damage: [1, 1, 1]}}
    expect: {log: [Quarry draws 3]}

  - name: and two for a first rate
    special_rules: |
      rule house-rule:
          for sails-of-glory
          modify accuracy:
              add 1
    ships:
      - {name: Hunter, side: blue, log: first-rate, at: [40, 30], heading: 180}
      - {name: Quarry, side: red, log: amazon, at: [50, 30], heading: 180}
    phases: [combat]
    orders: {Hunter: {fire: [{arc: central}]}}
    expect: {log: [Quarry draws 11]}
    dice: {Quarry: {damage: [1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1]}}

  - name: a step of pace is a fifth of the card
    special_rules: |
      rule house-rule:
          for sails-of-glory
          modify pace:
              add 1
    phases: [planning, movement]
    expect: {ships: {Hunter: {at: [40, 40.8]}}}

  - name: a place and a heading can be forbidden
    special_rules: |
      rule house-rule:
          for sails-of-glory
          forbid place when at.across < 80 or at.down < 60:
              because "the admiral says so"
          forbid face when heading != 90:
              because "the admiral says so"
    areas: {red: [[60, 10], [80, 60]]}
    ships:
      - *hunter
      - {name: Quarry, side: red, log: amazon}
    expect: {ships: {Quarry: {at: [80, 60], heading: 90}}}

  - name: a ship can be made to fire
    special_rules: |
      rule house-rule:
          for sails-of-glory
          forbid hold_fire when ship.side == "blue":
              because "the admiral says so"
    phases: [combat]
    dice: {Quarry: {damage: [1, 1]}}
    expect: {ships: {Hunter: {loaded: [starboard]}, Quarry: {loaded: [port, starboard]}}}

  - name: declared fire is known before the tokens, and forgotten after them
    special_rules: |
      rule house-rule:
          for sails-of-glory
          modify damage_tokens when firer in target.firing_at and "port" in firer.broadsides_firing:
              set 1
          on fire_declared:
              award(firer.side, 1)
    phases: [combat]
    orders: {Hunter: {fire: [{arc: central}]}, Quarry: {fire: [{arc: central}]}}
    dice: {Quarry: {damage: [1]}, Hunter: {damage: [1, 1, 1, 1]}}
    expect: {score: {blue: 1, red: 1}, ships: {Hunter: {firing_at: []}}}

  - name: a ship's reach can be shortened
    special_rules: |
      rule house-rule:
          for sails-of-glory
          modify shot_reach:
              set 3
    phases: [combat]
    orders: {Hunter: {fire: [{arc: central}]}}
    expect: {refused: Hunter}

  - name: the pool and what a token does are values
    special_rules: |
      rule house-rule:
          for sails-of-glory
          modify damage_pool:
              set "e"
          modify token_damage:
              add 3
          modify token_casualties:
              set 1
    phases: [combat]
    orders: {Hunter: {fire: [{arc: central}]}}
    dice: {Quarry: {damage: [1, 1, 1, 1]}}
    expect: {log: [from pool E], ships: {Quarry: {hull_lost: 4, crew_lost: 4}}}

  - name: muskets can carry further
    special_rules: |
      rule house-rule:
          for sails-of-glory
          modify musket_reach when ship.side == "blue":
              add 2
    phases: [musketry]
    dice: {Quarry: {damage: [1, 1]}}
    expect: {log: [Hunter fires her muskets]}

  - name: the tracks can be set, within their ends
    special_rules: |
      rule house-rule:
          for sails-of-glory
          on round_start:
              let ship = all_ships[2]
              set ship.hull_lost = 99
              set ship.crew_lost = 0 - 1
              set ship.hull_damage = 7
    expect: {ships: {Quarry: {hull_lost: 8, crew_lost: 0, hull_damage: 2}}}

  - name: a pool can be refilled
    special_rules: |
      rule house-rule:
          for sails-of-glory
          on round_start:
              let ship = all_ships[2]
              draw_damage(ship, "e", 2)
              refill_pool("e")
              award("blue", count(tokens_in("e")))
    dice: {Quarry: {damage: [1, 1]}}
    expect: {score: {blue: 36}}

  - name: a prize cannot be refloated, but is retaken after her base has gone
    special_rules: |
      rule house-rule:
          for sails-of-glory
          on round_start when round == 1:
              set all_ships[2].hull_lost = 8
              strike(all_ships[2])
              refloat(all_ships[2])
          on round_end:
              retake(all_ships[2])
    phases: [planning, movement]
    expect:
      log: ["cannot be refloated: she has struck"]
      ships: {Quarry: {in_action: true, hull_lost: 7, at: [50, 30]}}

  - name: a ship that fled is brought back
    special_rules: |
      rule house-rule:
          for sails-of-glory
          on round_start:
              let ship = all_ships[2]
              flee(ship)
              bring_back(ship)
    expect: {ships: {Quarry: {in_action: true, at: [50, 30]}}}
