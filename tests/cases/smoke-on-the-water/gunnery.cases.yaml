ruleset: smoke-on-the-water
defaults:
  phases: [gunnery]
  ships:
    - &gunboat {name: Bragg, side: confederate, vessel: general-bragg, at: [40, 60], heading: 90, speed: slow, guns: {bow-pivot: [MR]}}
    - {name: Cairo, side: union, vessel: cairo, at: [60, 60], heading: 0, speed: slow}
  orders: {Bragg: {fire: {target: Cairo, ammunition: shot}}}

cases:
  - name: a 1 hits whatever the odds
    ships:
      - *gunboat
      - {name: Cairo, side: union, vessel: cairo, at: [145, 60], heading: 90, speed: medium}
    dice: {Bragg: {gun: 1}, Cairo: {location: 2}}
    expect: {ships: {Cairo: {hull: 43}}}

  - name: a shot at a target that proves out of range misses
    ships:
      - *gunboat
      - {name: Cairo, side: union, vessel: cairo, at: [155, 60]}
    dice: {Bragg: {gun: 1}}
    expect: {log: ["out of range"], ships: {Cairo: {hull: 45}}}

  - name: a gun behind a port cannot reach extreme range
    ships:
      - {name: Bragg, side: confederate, vessel: general-bragg, at: [40, 60], heading: 90, guns: {bow-ports: [MR]}}
      - {name: Cairo, side: union, vessel: cairo, at: [125, 60]}
    dice: {Bragg: {gun: 1}}
    expect: {log: ["out of range"]}

  - name: a gun fires only within its arc
    ships:
      - *gunboat
      - {name: Cairo, side: union, vessel: cairo, at: [15, 60]}
    expect: {refused: Bragg}

  - name: a ship in between blocks the shot
    ships:
      - *gunboat
      - {name: Cairo, side: union, vessel: cairo, at: [80, 60], speed: slow}
      - {name: Tyler, side: confederate, vessel: tyler, at: [60, 60]}
    expect: {refused: Bragg}

  - name: one that covers part of the target makes it 2 harder
    ships:
      - *gunboat
      - {name: Cairo, side: union, vessel: cairo, at: [80, 60], speed: slow}
      - {name: Tyler, side: confederate, vessel: tyler, at: [60, 66]}
    dice: {Bragg: {gun: 5}}
    expect: {log: ["needing 4"]}

  - name: a bluff blocks the shot
    map: {terrain: [{kind: bluff, outline: [[49, 50], [53, 70]]}]}
    expect: {refused: Bragg}

  - name: a Confederate gun jams on 6
    dice: {Bragg: {gun: 10, misfire: 6}}
    expect: {ships: {Bragg: {guns_ready: 0, guns_left: 1}}}

  - name: a Union gun does not
    orders: {Cairo: {fire: [{target: Bragg, ammunition: shot}]}}
    dice: {Cairo: {gun: 10, misfire: 6}}
    expect: {ships: {Cairo: {guns_ready: 11}}}

  - name: a gun that bursts is lost, and may start a fire
    dice: {Bragg: {gun: 10, misfire: 10}}
    expect: {ships: {Bragg: {guns_left: 0, hull: 25, sparks: [burst-gun]}}}

  - name: a deflected shot does damage only at point-blank range
    ships:
      - *gunboat
      - {name: Cairo, side: union, vessel: cairo, at: [49, 60]}
    dice: {Bragg: {gun: 5}, Cairo: {location: 3, armour: 1}}
    expect: {ships: {Cairo: {hull: 44}}}

  - name: heavy armour always turns a medium gun, with no roll
    ships:
      - *gunboat
      - {name: Cairo, side: union, vessel: virginia, at: [60, 60]}
    dice: {Bragg: {gun: 5}, Cairo: {location: 3}}
    expect: {log: ["glances off: no damage"]}

  - name: a Confederate shell fails on 7
    orders: {Bragg: {fire: {target: Cairo, ammunition: shell}}}
    dice: {Bragg: {gun: 5, fuse: 7}, Cairo: {location: 3, armour: 10}}
    expect: {ships: {Cairo: {hull: 43, sparks: []}}}

  - name: a Union shell detonates on 7, even where cotton has stopped it
    orders: {Cairo: {fire: [{target: Bragg, ammunition: shell}]}}
    dice: {Cairo: {gun: 1, fuse: 7}, Bragg: {location: 3, armour: 1}}
    expect: {ships: {Bragg: {hull: 24, sparks: [burning-cotton]}}}

  - name: a waterline hit may flood her
    dice: {Bragg: {gun: 5}, Cairo: {location: 8, armour: 10, leak: 7}}
    expect: {ships: {Cairo: {hull: 41, flooding: 1}}}

  - name: a stack that is shot away costs a level of speed
    rounds: 3
    dice: {Bragg: {gun: [5, 5, 5]}, Cairo: {location: [9, 9, 9]}}
    expect: {ships: {Cairo: {stack: 0, hull: 45, top_speed: 1}}}

  - name: a hit on the battery wrecks a gun on that side
    dice: {Bragg: {gun: 5}, Cairo: {location: 7, armour: 10, which: 1}}
    expect: {log: ["Cairo loses a medium rifle"], ships: {Cairo: {guns_left: 10}}}

  - name: a jammed port puts its gun out of action
    dice: {Bragg: {gun: 5}, Cairo: {location: [10, 10], which: 1}}
    expect: {ships: {Cairo: {guns_left: 11, guns_ready: 10}}}

  - name: a rudder hit jams it
    dice: {Bragg: {gun: 5}, Cairo: {location: [10, 4], rudder: 6}}
    expect: {ships: {Cairo: {rudder: starboard}}}

  - name: a pilot house hit may kill the captain and the pilot
    dice: {Bragg: {gun: 5}, Cairo: {location: [10, 3], armour: 10, pilot-house: [3, 4], pilot: 2}}
    expect: {ships: {Cairo: {captain_alive: false, turns_without_pilot: 2, alarms: [captain-killed]}}}

  - name: a pilot house that is destroyed may leave her unsteerable
    rounds: 3
    dice:
      Bragg: {gun: [5, 5, 5]}
      Cairo: {location: [10, 3, 10, 3, 10, 3], armour: [10, 10, 10], pilot-house: [9, 9, 9, 9, 9, 9], steering: 5}
    expect: {ships: {Cairo: {rudder: ahead}}}

  - name: a high-pressure boiler may explode, and the crew abandon her
    dice: {Bragg: {gun: 5}, Cairo: {location: [10, 5], armour: 10, boiler: 3}}
    expect: {ships: {Cairo: {machinery_hits: 1, status: abandoned}}}

  - name: a magazine destroys her, and damages a neighbour
    ships:
      - *gunboat
      - {name: Cairo, side: union, vessel: cairo, at: [60, 60]}
      - {name: Tyler, side: union, vessel: tyler, at: [68, 60]}
    dice: {Bragg: {gun: 5}, Cairo: {location: [10, 6, 10], armour: 10}, Tyler: {blast: 7}}
    expect: {ships: {Cairo: {status: blown-up}, Tyler: {hull: 25}}}

  - name: a jammed turret fires only on the bearing where it stuck
    phases: [orders, movement, gunnery]
    rounds: 2
    ships:
      - {name: Bragg, side: confederate, vessel: general-bragg, at: [40, 60], heading: 90, guns: {bow-pivot: [MR]}}
      - {name: Cairo, side: union, vessel: monitor, at: [60, 75], speed: slow}
    orders: {Bragg: {fire: {target: Cairo, ammunition: shot}}, Cairo: {fire: {target: Bragg, ammunition: shot}}}
    dice: {Bragg: {gun: [1, 9]}, Cairo: {location: [10, 6, 6], gun: [9, 9]}}
    expect: {log: ["turret is jammed for good"], ships: {Cairo: {guns_ready: 2}}}

  - name: fire is simultaneous, so a ship that is beaten still shoots
    ships:
      - *gunboat
      - {name: Cairo, side: union, vessel: cairo, at: [60, 60], hull: 1}
    orders: {Bragg: {fire: {target: Cairo, ammunition: shot}}, Cairo: {fire: [{target: Bragg, ammunition: shot}]}}
    dice: {Bragg: {gun: 5, location: 3, armour: 10}, Cairo: {location: 3, armour: 10, gun: 1}}
    expect: {ships: {Cairo: {status: abandoned}, Bragg: {hull: 23}}}

  - name: a mortar's shell passes over ships, and may fall on a friend
    ships:
      - {name: Raft, side: union, vessel: mortar-boat, at: [20, 60], heading: 90}
      - {name: Tyler, side: union, vessel: tyler, at: [60, 60]}
      - {name: Bragg, side: confederate, vessel: general-bragg, at: [68, 60]}
    orders: {Raft: {fire: {target: Bragg}}}
    dice: {Raft: {gun: 6, deviation: [4, 4], fuse: 9}, Tyler: {location: 1}}
    expect: {log: ["falls 8 cm short, on Tyler"], ships: {Tyler: {hull: 28}}}

  - name: a howitzer fires directly at point-blank range
    ships:
      - {name: Bragg, side: confederate, vessel: general-bragg, at: [40, 60], heading: 90, guns: {bow-pivot: [HH]}}
      - {name: Cairo, side: union, vessel: cairo, at: [58, 60], heading: 90, speed: slow}
    dice: {Bragg: {gun: 8}}
    expect: {log: ["needing 7"]}
