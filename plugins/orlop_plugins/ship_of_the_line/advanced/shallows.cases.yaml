ruleset: ship-of-the-line
defaults:
  rules: [shallows]

cases:
  - name: a sloop runs aground where a gunboat does not
    map: {shallows: [[4, 4], [6, 4]]}
    ships:
      - {name: Hunter, side: blue, hull: sloop, at: [4, 5], facing: north}
      - {name: Quarry, side: red, hull: gunboat, at: [6, 5], facing: north}
    phases: [order, move]
    orders: {Hunter: {maneuver: 1}, Quarry: {maneuver: 1}}
    expect: {ships: {Hunter: {status: aground, maneuvers: []}, Quarry: {status: afloat}}}

  - name: a ship aground can still fire
    map: {shallows: [[4, 4], [6, 4]]}
    ships:
      - {name: Hunter, side: blue, hull: sixth-rate, at: [4, 5], facing: north}
      - {name: Quarry, side: red, hull: gunboat, at: [6, 5], facing: north}
    phases: [order, move, firing]
    orders:
      Hunter: {maneuver: 1, fire: [{arc: starboard, target: Quarry, dice: 1}]}
      Quarry: {maneuver: 1}
    dice: {Hunter: {gun: [2]}, Quarry: {damage: [1]}}
    expect: {ships: {Quarry: {damage: 1}}}

  - name: the tactical victor refloats his own, and takes the enemy's
    map: {shallows: [[4, 4], [6, 4]]}
    ships:
      - {name: Hunter, side: blue, hull: sixth-rate, at: [4, 5], facing: north}
      - {name: Consort, side: blue, hull: cutter, at: [1, 9], facing: north}
      - {name: Quarry, side: red, hull: sixth-rate, at: [6, 5], facing: north}
    orders: {Hunter: {maneuver: 1}, Quarry: {maneuver: 1}}
    expect:
      ships: {Hunter: {status: afloat}, Quarry: {status: captured}}
      score: {blue: 20, red: 0}

  - name: if both sides are aground, nobody scores for it
    map: {shallows: [[4, 4], [6, 4]]}
    ships:
      - {name: Hunter, side: blue, hull: sixth-rate, at: [4, 5], facing: north}
      - {name: Quarry, side: red, hull: sixth-rate, at: [6, 5], facing: north}
    orders: {Hunter: {maneuver: 1}, Quarry: {maneuver: 1}}
    expect: {over: true, tactical_victor: none, score: {blue: 0, red: 0}}
