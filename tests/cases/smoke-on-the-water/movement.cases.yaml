ruleset: smoke-on-the-water
defaults:
  phases: [orders, movement]
  ships:
    - {name: Cairo, side: union, vessel: cairo, at: [40, 60], heading: 90, speed: medium}
    - {name: Virginia, side: confederate, vessel: virginia, at: [160, 20]}

cases:
  - name: speed changes by one level a turn
    orders: {Cairo: {speed: immobile}}
    expect: {refused: Cairo}

  - name: no ship exceeds her greatest speed
    orders: {Cairo: {speed: fast}}
    expect: {refused: Cairo}

  - name: an immobile ship may go astern
    orders: {Virginia: {speed: astern}}
    expect: {ships: {Virginia: {at: [160, 30], heading: 0}, Cairo: {at: [65, 60]}}}

  - name: a ship turns tighter when she is slower
    ships:
      - {name: Slow, side: union, vessel: cairo, at: [40, 30], heading: 90, speed: slow}
      - {name: Medium, side: confederate, vessel: cairo, at: [40, 80], heading: 90, speed: medium}
    orders: {Slow: {manoeuvre: [S15]}, Medium: {manoeuvre: [S15]}}
    expect: {ships: {Slow: {heading: 144}, Medium: {heading: 129}}}

  - name: a sidewheeler turns in place
    ships: &still
      - {name: Tyler, side: union, vessel: tyler, at: [40, 60], heading: 90}
      - {name: Virginia, side: confederate, vessel: virginia, at: [160, 20]}
    orders: {Tyler: {manoeuvre: TP90}}
    expect: {ships: {Tyler: {at: [40, 60], heading: 0}}}

  - name: a screw steamer does not
    ships: *still
    orders: {Virginia: {manoeuvre: TP90}}
    expect: {refused: Virginia}

  - name: lost hull points and machinery hits cost speed
    rounds: 0
    ships:
      - {name: Whole, side: union, vessel: sassacus, at: [20, 20]}
      - {name: Battered, side: union, vessel: sassacus, at: [40, 20], hull: 15}
      - {name: Shattered, side: union, vessel: cairo, at: [60, 20], hull: 1}
      - {name: Broken, side: confederate, vessel: virginia, at: [80, 20], machinery_hits: 2}
    expect:
      ships: {Whole: {top_speed: 4}, Battered: {top_speed: 3}, Shattered: {top_speed: 1}, Broken: {top_speed: 0}}

  - name: a jammed rudder forces her to turn
    ships:
      - {name: Cairo, side: union, vessel: cairo, at: [40, 60], heading: 90, speed: slow, rudder: port}
      - {name: Virginia, side: confederate, vessel: virginia, at: [160, 20]}
    expect: {ships: {Cairo: {heading: 36}}}

  - name: a ship at anchor cannot steam
    ships: &moored
      - {name: Cairo, side: union, vessel: cairo, at: [40, 60], anchored: true}
      - {name: Virginia, side: confederate, vessel: virginia, at: [160, 20]}
    orders: {Cairo: {speed: slow}}
    expect: {refused: Cairo}

  - name: anchors are dropped and weighed
    ships: *moored
    orders: {Cairo: {instruction: weigh}, Virginia: {instruction: anchor}}
    expect: {ships: {Cairo: {anchored: false}, Virginia: {anchored: true}}}

  - name: a ship that leaves the table has fled, and loses the battle
    phases: null
    ships:
      - {name: Cairo, side: union, vessel: cairo, at: [10, 60], heading: 270, speed: slow}
      - {name: Virginia, side: confederate, vessel: virginia, at: [160, 20]}
    expect: {over: true, winner: confederate, ships: {Cairo: {status: fled}}}

  - name: a shallow draught needs no test over shallows
    map: {terrain: [{kind: shallows, outline: [[50, 40], [90, 80]]}]}
    expect: {ships: {Cairo: {at: [65, 60], aground: false}}}

  - name: on a mud bank she grounds on 4, stops and takes damage
    map: &mud {terrain: [{kind: mud-bank, outline: [[50, 40], [90, 80]]}]}
    dice: {Cairo: {grounding: 4, pounding: 9, leak: 10}}
    expect: {ships: {Cairo: {aground: true, speed: immobile, hull: 42, jolted: true, at: [45, 60]}}}

  - name: a local pilot takes her over on 3
    map: *mud
    ships:
      - {name: Cairo, side: union, vessel: cairo, at: [40, 60], heading: 90, speed: medium, local_pilot: true}
      - {name: Virginia, side: confederate, vessel: virginia, at: [160, 20]}
    dice: {Cairo: {grounding: 3}}
    expect: {ships: {Cairo: {aground: false, at: [65, 60]}}}

  - name: she is likelier to ground if she means to
    map: *mud
    orders: {Cairo: {instruction: beach}}
    dice: {Cairo: {grounding: 9, pounding: 1}}
    expect: {ships: {Cairo: {aground: true}}}

  - name: the shore needs no test
    map: {terrain: [{kind: land, outline: [[50, 40], [90, 80]]}]}
    dice: {Cairo: {pounding: 1}}
    expect: {ships: {Cairo: {aground: true}}}

  - name: a grounded ship backs off on 7
    map: *mud
    ships: &stuck
      - {name: Cairo, side: union, vessel: cairo, at: [46, 60], heading: 90, aground: true}
      - {name: Virginia, side: confederate, vessel: virginia, at: [160, 20]}
    orders: {Cairo: {speed: astern}}
    dice: {Cairo: {refloating: 7}}
    expect: {ships: {Cairo: {aground: false, at: [36, 60]}}}

  - name: each attempt is harder, and an unlucky ship is aground for good
    map: *mud
    ships: *stuck
    rounds: 3
    orders: {Cairo: {speed: astern}}
    dice: {Cairo: {refloating: [8, 7, 10]}}
    expect: {ships: {Cairo: {stranded: true, at: [46, 60]}}}

  - name: a ram holes a ship that it strikes square on, and stops
    ships: &ramming
      - {name: Cairo, side: union, vessel: cairo, at: [60, 60], heading: 0}
      - {name: Virginia, side: confederate, vessel: virginia, at: [85, 60], heading: 270, speed: medium}
    dice: {Cairo: {collision: 5, leak: 9}, Virginia: {collision: 10, locking: 4}}
    expect:
      log: ["Virginia rams Cairo square on, at a collision speed of 2"]
      ships:
        Cairo: {hull: 36, flooding: 2, jolted: true}
        Virginia: {hull: 64, speed: immobile, locked_with: []}

  - name: a ship that was damaged in a collision cannot fire
    ships: *ramming
    phases: [orders, movement, gunnery]
    orders: {Cairo: {fire: {target: Virginia, gun: medium-rifle, ammunition: shot}}}
    dice: {Cairo: {collision: 5, leak: 10}, Virginia: {collision: 1, locking: 10}}
    expect: {refused: Cairo}

  - name: grapnels lock ships on 7
    ships: *ramming
    orders: {Virginia: {instruction: board}}
    dice: {Cairo: {collision: 1, leak: 10}, Virginia: {collision: 1, locking: 7}}
    expect: {ships: {Cairo: {locked_with: [Virginia]}}}

  - name: a blow on the side may smash a sidewheel
    ships:
      - {name: Tyler, side: union, vessel: tyler, at: [60, 60], heading: 0}
      - {name: Virginia, side: confederate, vessel: virginia, at: [85, 60], heading: 270, speed: medium}
    dice: {Tyler: {collision: 1, leak: 10, wheel: 6}, Virginia: {collision: 1, locking: 10}}
    expect: {ships: {Tyler: {machinery_hits: 1}}}

  - name: head on the speeds add, and ships that do not lock sheer off more slowly
    ships:
      - {name: Cairo, side: union, vessel: cairo, at: [50, 60], heading: 90, speed: medium}
      - {name: Pittsburgh, side: confederate, vessel: cairo, at: [70, 61], heading: 270, speed: medium}
    dice: {Cairo: {collision: 1, locking: 10}, Pittsburgh: {collision: 1}}
    expect:
      log: ["head on, at a collision speed of 4"]
      ships: {Cairo: {speed: slow, heading: 70}, Pittsburgh: {speed: slow, heading: 250}}

  - name: from astern the speeds subtract
    ships:
      - {name: Cairo, side: union, vessel: cairo, at: [50, 60], heading: 90, speed: medium}
      - {name: Pittsburgh, side: confederate, vessel: cairo, at: [66, 60], heading: 90, speed: slow}
    dice: {Cairo: {collision: 1, locking: 1}, Pittsburgh: {collision: 1}}
    expect: {log: ["Cairo strikes Pittsburgh from astern, at a collision speed of 1"]}

  - name: the sides take turns to place their ships, at opposite ends
    rounds: 0
    ships:
      - {name: Cairo, side: union, vessel: cairo}
      - {name: Tyler, side: union, vessel: tyler}
      - {name: Virginia, side: confederate, vessel: virginia}
    orders: {Tyler: {place: {across: 35, down: 20}}}
    expect:
      ships: {Cairo: {at: [15, 60], heading: 90}, Tyler: {at: [35, 20]}, Virginia: {at: [165, 60], heading: 270}}
