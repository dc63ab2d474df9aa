# A rule can change each roll, forbid each choice and undo each change of state.
ruleset: flying-colors
defaults:
  year: 1812
  wind: 2
  duel: true
  ships:
    - {name: Chesapeake, side: american, at: "1010", heading: 1}
    - {name: Shannon, side: british, at: "1410", heading: 1}
  phases: []

cases:
  - name: the roll for initiative is modified, and the winner can be made to wait
    special_rules: |
      rule surprise:
          for flying-colors
          modify initiative_roll when side == "british":
              add 3
          forbid go_first when side == "british":
              because "they are to leeward"
    phases: [initiative]
    dice: {game: {initiative: [5, 3]}}
    expect: {log: [British roll 6, "British win the initiative, and American go first"]}

  - name: the roll to break is modified
    special_rules: |
      rule despair:
          for flying-colors
          on round_start:
              sink(all_ships[2])
          modify break_roll:
              subtract 5
    duel: false
    ships:
      - {name: Chesapeake, side: american, at: "1010", heading: 1}
      - {name: Shannon, side: british, at: "1410", heading: 1}
      - {name: Java, side: british, at: "1412", heading: 1, hull_hits: 8}
    phases: [victory]
    dice: {game: {break: [9]}}
    expect: {broken: [british]}

  - name: a fire that a rule starts is fought with a modified roll
    special_rules: |
      rule buckets:
          for flying-colors
          on round_start:
              set ships[1].burning = true
          modify fire_roll:
              subtract 5
    phases: [status]
    dice: {Chesapeake: {fire: [9]}}
    expect: {ships: {Chesapeake: {burning: false, status: afloat}}, log: [puts out her fire]}

  - name: a shot's rigging hits and its roll for the commander are modified
    special_rules: |
      rule sharpshooters:
          for flying-colors
          modify rigging_hits_dealt:
              add 2
          modify marine_hits_dealt:
              set 1
          modify wound_roll:
              add 4
    ships:
      - {name: Chesapeake, side: american, at: "1010", heading: 1}
      - {name: Shannon, side: british, at: "1410", heading: 1, commander: barclay}
    phases: [activation]
    orders: {Chesapeake: {helm: [{target: Shannon, aim: hull}]}}
    dice: {Chesapeake: {gun: [10]}, Shannon: {wound: [5, 1]}}
    expect: {ships: {Shannon: {rigging_hits: 2, marine_hits: 1, wounded: true}}}

  - name: an aim can be forbidden
    special_rules: |
      rule no-dismantling:
          for flying-colors
          forbid aim_at when aim == "rigging":
              because "it is unsporting"
    phases: [activation]
    orders: {Chesapeake: {helm: [{target: Shannon, aim: rigging}]}}
    expect: {refused: Chesapeake}

  - name: a ship that may not fall off to starboard goes to port unasked
    special_rules: |
      rule foul-ground:
          for flying-colors
          forbid fall_off when broadside == "starboard":
              because "there is foul ground"
    ships:
      - {name: Chesapeake, side: american, at: "1010", heading: 5}
      - {name: Shannon, side: british, at: "3010", heading: 1}
    phases: [activation]
    dice: {Chesapeake: {tack: [1]}}
    expect: {ships: {Chesapeake: {heading: 4}}}

  - name: a ship that may not cut free is not asked
    special_rules: |
      rule chains:
          for flying-colors
          on round_start:
              lash(ships[1], ships[2])
          forbid cut_free:
              because "the grapnels are on chains"
    phases: [melee]
    orders: {Shannon: {cut_free: true}}
    dice: {Chesapeake: {melee: [5]}, Shannon: {melee: [5]}}
    expect: {refused: Shannon}

  - name: wounds, grapples, sinking and a broken fleet are undone
    special_rules: |
      rule undo:
          for flying-colors
          on round_start:
              set ships[1].wounded = false
              lash(ships[1], ships[2])
              unlash(ships[1], ships[2])
              sink(all_ships[2])
              recall(all_ships[2], "0505")
              set broken = ["british"]
              set broken = []
              set weather = "calm"
    ships:
      - {name: Chesapeake, side: american, at: "1010", heading: 1, commander: perry, wounded: true}
      - {name: Shannon, side: british, at: "1410", heading: 1}
    expect:
      ships: {Chesapeake: {wounded: false}, Shannon: {in_action: true, at: "0505"}}
      broken: []
      weather: calm
      log: [Chesapeake is free of Shannon]

  - name: refloating a prize says why it does nothing
    special_rules: |
      rule salvage:
          for flying-colors
          on round_start:
              capture(all_ships[2])
              refloat(all_ships[2])
    expect: {log: ["Shannon cannot be refloated: she is captured, not aground"]}

  - name: the roll to cut free is modified
    special_rules: |
      rule axes:
          for flying-colors
          on round_start:
              lash(all_ships[1], all_ships[2])
          modify cut_free_roll:
              subtract 9
          replace fight_melee:
              do nothing
    ships:
      - {name: Chesapeake, side: american, at: "1010", heading: 1}
      - {name: Shannon, side: british, at: "1110", heading: 1}
    phases: [melee]
    orders: {Shannon: {cut_free: true}}
    dice: {Shannon: {grapple: [9]}}
    expect: {log: [Shannon cuts herself free.]}

  - name: the roll of a reinforcement is modified
    special_rules: |
      rule fair-wind:
          for flying-colors
          modify arrival_roll:
              subtract 9
    ships:
      - {name: Chesapeake, side: american, at: "1010", heading: 1}
      - {name: Shannon, side: british, at: "1410", heading: 1}
      - {name: Java, side: british, area: a, arrives_on: 0}
    phases: [status]
    dice: {Java: {arrival: [9]}}
    expect: {ships: {Java: {on_map: true}}}

  - name: the roll for a fire to start is modified
    special_rules: |
      rule tinder:
          for flying-colors
          on round_start:
              bombard(all_ships[2], "hull", 12)
          modify ignition_roll:
              subtract 9
    dice: {Shannon: {bombardment: [7], ignition: [9]}}
    expect: {ships: {Shannon: {burning: true}}}
