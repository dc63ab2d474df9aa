ruleset: ship-of-the-line
defaults:
  rules: [wind-shadows]

cases:
  - name: a ship in an enemy's lee cannot maneuver, but can fire
    ships:
      - {name: Hunter, side: blue, hull: sixth-rate, at: [4, 5], facing: north}
      - {name: Quarry, side: red, hull: sixth-rate, at: [4, 4], facing: east}
    phases: [firing]
    orders: {Hunter: {fire: [{arc: fore, target: Quarry, dice: 1}]}}
    dice: {Hunter: {gun: [1]}, Quarry: {damage: [1]}}
    expect: {ships: {Hunter: {maneuvers: []}, Quarry: {damage: 1}}}

  - name: a friend casts no shadow
    ships:
      - {name: Hunter, side: blue, hull: sixth-rate, at: [4, 5], facing: north}
      - {name: Consort, side: blue, hull: sloop, at: [4, 4], facing: north}
      - {name: Quarry, side: red, hull: cutter, at: [10, 10], facing: north}
    phases: [order, move]
    orders: {Hunter: {maneuver: 2}}
    expect: {ships: {Hunter: {at: [3, 5]}}}

  - name: an enemy aground does
    ships:
      - {name: Hunter, side: blue, hull: sixth-rate, at: [4, 5], facing: north}
      - {name: Quarry, side: red, hull: sixth-rate, at: [4, 4], facing: north, status: aground}
    phases: [order]
    orders: {Hunter: {maneuver: 2}}
    expect: {refused: Hunter}
