# A rule can change each roll, forbid each choice and undo each change of state.
ruleset: smoke-on-the-water
defaults:
  phases: []
  ships:
    - &bragg {name: Bragg, side: confederate, vessel: general-bragg, at: [40, 60], heading: 90, guns: {bow-pivot: [MR]}}
    - {name: Cairo, side: union, vessel: cairo, at: [60, 60], speed: slow}

cases:
  - name: a step of accuracy counts from 9, however good the chance was
    special_rules: |
      rule house-rule:
          for smoke-on-the-water
          modify accuracy:
              subtract 1
    ships:
      - {name: Bragg, side: confederate, vessel: general-bragg, at: [40, 60], heading: 90, guns: {bow-pivot: [MR]}}
      - {name: Cairo, side: union, vessel: cairo, at: [49, 60]}
    phases: [gunnery]
    orders: {Bragg: {fire: {target: Cairo, ammunition: shot}}}
    dice: {Bragg: {gun: 8}}
    expect: {log: [needing 7]}

  - name: and is a pip on each die of deviation
    special_rules: |
      rule house-rule:
          for smoke-on-the-water
          modify accuracy:
              subtract 1
    ships:
      - {name: Bragg, side: confederate, vessel: general-bragg, at: [40, 60], heading: 90, guns: {bow-pivot: [HM]}}
      - {name: Cairo, side: union, vessel: cairo, at: [110, 60]}
    phases: [gunnery]
    orders: {Bragg: {fire: {target: Cairo, ammunition: shell}}}
    dice: {Bragg: {gun: 2, deviation: [3, 4, 1]}}
    expect: {log: [A shell falls 11 cm over]}

  - name: a step of pace is a level of speed
    special_rules: |
      rule house-rule:
          for smoke-on-the-water
          modify pace:
              subtract 1
    phases: [orders]
    orders: {Cairo: {speed: medium}}
    expect: {refused: Cairo}

  - name: a place can be forbidden
    special_rules: |
      rule house-rule:
          for smoke-on-the-water
          forbid place when at.down < 110:
              because "the admiral says so"
    ships: [*bragg, {name: Cairo, side: union, vessel: cairo}]
    expect: {ships: {Cairo: {at: [165, 110]}}}

  - name: a battery can be made to fire
    special_rules: |
      rule house-rule:
          for smoke-on-the-water
          forbid hold_fire when ship.name == "Bragg":
              because "the admiral says so"
    phases: [gunnery]
    dice: {Bragg: {gun: 10, misfire: 1}}
    expect: {log: [Bragg fires]}

  - name: declared fire is known before the dice, and forgotten after them
    special_rules: |
      rule house-rule:
          for smoke-on-the-water
          modify hit_chance when target in firer.firing_at and "bow-pivot" in firer.mounts_firing:
              set 2
          on fire_declared:
              award(firer.side, 1)
    phases: [gunnery]
    orders: {Bragg: {fire: {target: Cairo, ammunition: shot}}}
    dice: {Bragg: {gun: 3}}
    expect: {log: [needing 2], score: {confederate: 1}, ships: {Bragg: {firing_at: []}}}

  - name: the misfire roll is modified
    special_rules: |
      rule house-rule:
          for smoke-on-the-water
          modify misfire_modifier:
              add 9
    phases: [gunnery]
    orders: {Bragg: {fire: {target: Cairo, ammunition: shot}}}
    dice: {Bragg: {gun: 10, misfire: 1}}
    expect: {log: [bursts], ships: {Bragg: {guns_left: 0}}}

  - name: armour, damage and a pilot house's luck are values by ship
    special_rules: |
      rule house-rule:
          for smoke-on-the-water
          modify armour_modifier:
              subtract 9
          modify damage_done:
              set 5
          modify captain_killing_chance:
              set 0
          modify pilot_killing_chance:
              set 10
          modify turns_to_replace_pilot:
              add 4
    phases: [gunnery]
    orders: {Bragg: {fire: {target: Cairo, ammunition: shot}}}
    dice: {Bragg: {gun: 5}, Cairo: {location: [10, 3], armour: 2, pilot-house: [1, 10], pilot: 2}}
    expect: {log: [": 5 damage"], ships: {Cairo: {captain_alive: true, turns_without_pilot: 6}}}

  - name: fire damage is a value, and a fire can be put out
    special_rules: |
      rule house-rule:
          for smoke-on-the-water
          modify fire_damage:
              multiply 2
          on round_start:
              let ship = all_ships[2]
              burn(ship)
              set ship.turns_on_fire = 0
    dice: {Cairo: {burning: 3}}
    expect: {ships: {Cairo: {hull: 39, on_fire: false}}}

  - name: each kind of damage can be undone
    special_rules: |
      rule house-rule:
          for smoke-on-the-water
          on round_start:
              let ship = all_ships[2]
              inflict(ship, 9)
              flood(ship, 2)
              cripple(ship)
              kill_captain(ship)
              jam_rudder(ship)
              restore_hull(ship, 99)
              set ship.flooding = 0
              set ship.machinery_hits = 0
              set ship.captain_alive = true
              set ship.rudder = none
              set ship.alarms = []
    dice: {Cairo: {rudder: 1}}
    expect:
      ships:
        Cairo: {hull: 45, flooding: 0, machinery_hits: 0, captain_alive: true, rudder: none, alarms: []}

  - name: a gun is wrecked, and restored
    special_rules: |
      rule house-rule:
          for smoke-on-the-water
          on round_start:
              wreck_gun(ships[1], "bow-pivot")
              restore_gun(ships[1])
    expect: {log: [Bragg loses a gun], ships: {Bragg: {guns_ready: 1}}}

  - name: ships are unlocked
    special_rules: |
      rule house-rule:
          for smoke-on-the-water
          on round_start:
              let ship = all_ships[2]
              lock(ship, ships[1])
              unlock(ship)
    expect: {ships: {Bragg: {locked_with: []}}}

  - name: a sunken ship cannot be refloated, but is brought back without her wreck
    special_rules: |
      rule house-rule:
          for smoke-on-the-water
          on round_start:
              let ship = all_ships[2]
              sink(ship)
              refloat(ship)
              bring_back(ship)
              say "She lies in {ship.at.terrain} water."
    expect:
      log: ["cannot be refloated: she is a wreck", She lies in open water]
      ships: {Cairo: {in_action: true, at: [60, 60]}}
