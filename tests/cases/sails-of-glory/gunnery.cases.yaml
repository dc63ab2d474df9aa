# A damage die counts through the tokens that its pool still holds, so a 1 is a blank.
ruleset: sails-of-glory
defaults:
  phases: [combat]
  ships:
    - {name: Amazon, side: british, log: amazon, at: [40, 30], heading: 180}
    - {name: Concorde, side: french, log: concorde, at: [50, 30], heading: 180}
  orders: {Amazon: {fire: [{arc: central, target: Concorde}]}}
cases:
  - name: ball draws from pool B as far as short range
    ships:
      - {name: Amazon, side: british, log: amazon, at: [40, 30], heading: 180}
      - {name: Concorde, side: french, log: concorde, at: [56.6, 30], heading: 180}
    dice: {Concorde: {damage: [1, 1, 1, 1]}}
    expect: {log: ["port central arc, at 13 cm", "Concorde draws 4 from pool B"]}

  - name: and from pool A to the end of the ruler
    ships:
      - {name: Amazon, side: british, log: amazon, at: [40, 30], heading: 180}
      - {name: Concorde, side: french, log: concorde, at: [69.6, 30], heading: 180}
    dice: {Concorde: {damage: [1, 1, 1, 1]}}
    expect: {log: ["at 26 cm", "Concorde draws 4 from pool A"]}

  - name: a millimetre more is out of range
    ships:
      - {name: Amazon, side: british, log: amazon, at: [40, 30], heading: 180}
      - {name: Concorde, side: french, log: concorde, at: [69.7, 30], heading: 180}
    expect: {refused: Amazon}

  - name: the forward and aft arcs are weaker, and each side fires for itself
    ships:
      - {name: Amazon, side: british, log: amazon, at: [40, 30], heading: 180}
      - {name: Concorde, side: french, log: concorde, at: [56, 41], heading: 180}
      - {name: Hermione, side: french, log: concorde, at: [24, 19], heading: 180}
    orders: {Amazon: {fire: [{target: Concorde}, {target: Hermione}]}}
    dice: {Concorde: {damage: [1, 1]}, Hermione: {damage: [1, 1]}}
    expect: {log: ["Concorde from her port forward arc", "Hermione from her starboard aft arc"]}

  - name: a broadside fires from only one of its arcs
    orders: {Amazon: {fire: [{arc: central}, {arc: forward}]}}
    expect: {refused: Amazon}

  - name: no gun bears ahead
    ships:
      - {name: Amazon, side: british, log: amazon, at: [40, 30], heading: 180}
      - {name: Concorde, side: french, log: concorde, at: [40, 42], heading: 90}
    orders: {Amazon: {fire: [{target: Concorde}]}}
    expect: {refused: Amazon}

  - name: a friend's base blocks the shot
    ships:
      - {name: Amazon, side: british, log: amazon, at: [40, 30], heading: 180}
      - {name: Cleopatra, side: british, log: amazon, at: [48, 30], heading: 180}
      - {name: Concorde, side: french, log: concorde, at: [60, 30], heading: 180}
    expect: {refused: Amazon}

  - name: so does an enemy's
    ships:
      - {name: Amazon, side: british, log: amazon, at: [40, 30], heading: 180}
      - {name: Hermione, side: french, log: concorde, at: [48, 30], heading: 180}
      - {name: Concorde, side: french, log: concorde, at: [60, 30], heading: 180}
    expect: {refused: Amazon}

  - name: so does land
    map: {terrain: [{kind: land, outline: [[44, 10], [46, 50]]}]}
    expect: {refused: Amazon}

  - name: but not a reef
    map: {terrain: [{kind: reef, outline: [[44, 10], [46, 50]]}]}
    dice: {Concorde: {damage: [1, 1, 1, 1]}}
    expect: {log: ["Concorde draws 4"]}

  - name: a broadside that fires misses the next turn, and fires in the one after
    phases: [combat, reloading]
    rounds: 3
    dice: {Concorde: {damage: [1, 1, 1, 1, 1, 1, 1, 1]}}
    expect: {ships: {Amazon: {loaded: [starboard], reloading: {port: 1}}}}

  - name: firepower is read on the worse track, whichever that is
    ships:
      - {name: Amazon, side: british, log: amazon, at: [40, 30], heading: 180, hull_lost: 1, crew_lost: 4}
      - {name: Concorde, side: french, log: concorde, at: [50, 30], heading: 180, hull_lost: 4, crew_lost: 1}
    orders: {Amazon: {fire: [{arc: central}]}, Concorde: {fire: [{arc: central}]}}
    dice: {Concorde: {damage: [1, 1]}, Amazon: {damage: [1, 1, 1]}}
    expect: {log: ["Concorde draws 2", "Amazon draws 3"]}

  - name: both ships fire before either is hurt
    ships:
      - {name: Amazon, side: british, log: amazon, at: [40, 30], heading: 180}
      - {name: Concorde, side: french, log: concorde, at: [50, 30], heading: 180}
    orders: {Amazon: {fire: [{arc: central}]}, Concorde: {fire: [{arc: central}]}}
    dice: {Concorde: {damage: [60, 59, 58, 55]}, Amazon: {damage: [1, 1, 1, 1]}}
    expect: {ships: {Concorde: {hull_lost: 4}}, log: ["Amazon draws 4"]}

  - name: in the basic game a shot down her length is like any other
    ships:
      - {name: Amazon, side: british, log: amazon, at: [40, 30], heading: 180}
      - {name: Concorde, side: french, log: concorde, at: [52, 30], heading: 90}
    dice: {Concorde: {damage: [1, 1, 1, 1]}}
    expect: {log: ["Concorde draws 4"]}

  - name: muskets fire all round at an enemy close by, and need no reloading
    phases: [musketry]
    rounds: 2
    orders: {}
    ships:
      - {name: Amazon, side: british, log: amazon, at: [40, 30], heading: 180}
      - {name: Concorde, side: french, log: concorde, at: [40, 42], heading: 180, crew_lost: 3}
    dice: {Concorde: {damage: [25, 1, 25, 1]}, Amazon: {damage: [1, 1]}}
    expect: {ships: {Concorde: {crew_lost: 5}, Amazon: {crew_lost: 0}}}

  - name: and carry no further
    phases: [musketry]
    orders: {}
    ships:
      - {name: Amazon, side: british, log: amazon, at: [40, 30], heading: 180}
      - {name: Concorde, side: french, log: concorde, at: [40, 42.1], heading: 180}
    expect: {drawn: {e0: 0, e0-crew: 0}}
