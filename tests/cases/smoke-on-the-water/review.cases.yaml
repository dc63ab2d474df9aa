# The worked examples of the review.
ruleset: smoke-on-the-water
defaults:
  ships:
    - {name: Monitor, side: union, vessel: monitor, at: [60, 60], heading: 0, speed: slow}
    - {name: Virginia, side: confederate, vessel: virginia, at: [78, 60], heading: 0, speed: slow}

cases:
  - name: Monitor's record has a turret with two heavy smoothbores, and no stack
    rounds: 0
    expect:
      ships:
        Monitor: {configuration: single-turret, guns_left: 2, stack: 0, rated_speed: medium}

  - name: medium speed is 25, here spent as forward 5, starboard 5 and forward 15, ready to board
    phases: [orders, movement]
    ships:
      - {name: Monitor, side: union, vessel: monitor, at: [60, 60], heading: 0, speed: slow}
      - {name: Virginia, side: confederate, vessel: virginia, at: [80, 40], heading: 0}
    orders: {Monitor: {speed: medium, manoeuvre: [F5, S5, F15], instruction: board}}
    expect:
      log: ["Monitor: medium, F5 S5 F15, prepare to board."]
      ships: {Monitor: {speed: medium, at: [65.1, 35.8], heading: 17}}

  - name: at 18 cm Monitor needs 9; an 8 hits the heavy casemate for 6, and a 10 jams a gun
    phases: [gunnery]
    orders: {Monitor: {fire: {target: Virginia, ammunition: shot}}}
    dice: {Monitor: {gun: [8, 10], misfire: 9}, Virginia: {location: 3, armour: 10}}
    expect:
      log: ["at 18 cm, needing 9", "casemate (heavy), goes through: 6 damage", "misfires, and jams"]
      ships: {Virginia: {hull: 58}, Monitor: {guns_ready: 1, guns_left: 2}}

  - name: at short range that casemate deflects on 9
    phases: [gunnery]
    orders: {Monitor: {fire: {target: Virginia, ammunition: shot}}}
    dice: {Monitor: {gun: [8, 9]}, Virginia: {location: [3, 3], armour: [9, 9]}}
    expect: {ships: {Virginia: {hull: 64}}}

  - name: a howitzer's shell strays 1 cm, enters Osage's gun port, and starts no fire
    rules: [forts-and-batteries]
    phases: [gunnery, fire-test]
    ships:
      - {name: Osage, side: union, vessel: osage, at: [60, 65], heading: 45}
      - {name: Fort, side: confederate, vessel: fort, at: [60, 20], heading: 180, guns: {barbette: [HH]}}
    orders: {Fort: {fire: {target: Osage}}}
    dice:
      Fort: {gun: 2, deviation: 1, fuse: 5}
      Osage: {location: [10, 6, 2], which: 1, fire: [1, 1]}
    expect:
      log:
        - "at 45 cm, indirect: 2"
        - "A shell falls 1 cm over, on Osage"
        - "open gun port, detonates: 10 damage"
        - "fire test makes 3: it is put out"
      ships: {Osage: {guns_left: 0, turret_points: [10], on_fire: false, sparks: []}}

  - name: 58 against 23 aboard an ironclad is -1, so an 11 is a stalemate
    phases: [orders, boarding]
    ships:
      - {name: Monitor, side: union, vessel: monitor, at: [60, 60], heading: 0, hull: 23}
      - {name: Virginia, side: confederate, vessel: virginia, at: [69.5, 60], heading: 270, hull: 58}
    orders: {Virginia: {instruction: board}}
    dice: {Virginia: {boarding: [5, 6], losses: 6}, Monitor: {losses: 3}}
    expect:
      log: ["make 10: the fight goes on"]
      ships: {Virginia: {hull: 52, locked_with: [Monitor]}, Monitor: {hull: 20, status: fighting}}

  - name: below half hull and seeing a friend sink, Monitor rolls 4 while locked, and surrenders
    phases: [orders, movement, boarding, morale]
    ships:
      - {name: Monitor, side: union, vessel: monitor, at: [60, 60], heading: 0, hull: 20}
      - {name: Tyler, side: union, vessel: tyler, at: [20, 20], hull: 5}
      - {name: Virginia, side: confederate, vessel: virginia, at: [69.5, 60], heading: 270, hull: 52}
    orders: {Virginia: {instruction: board}, Tyler: {instruction: scuttle}}
    dice:
      Virginia: {boarding: [5, 6], losses: 1, morale: [3, 3]}
      Monitor: {losses: 3, morale: [2, 2]}
    expect:
      log: ["Monitor checks morale for the loss of a consort and her damage, and makes 2"]
      ships: {Monitor: {status: surrendered}}
