ruleset: ship-of-the-line
defaults:
  rules: [legendary-admiral]

cases:
  - name: every ship of his side adds one
    ships:
      - {name: Hunter, side: blue, hull: sixth-rate, at: [4, 5], facing: north}
      - {name: Flag, side: blue, hull: cutter, at: [1, 1], facing: north, officers: [admiral]}
      - {name: Quarry, side: red, hull: sixth-rate, at: [6, 5], facing: north}
    phases: [firing]
    orders: {Hunter: {fire: [{arc: starboard, target: Quarry, dice: 1}]}}
    dice: {Hunter: {gun: [1]}, Quarry: {damage: [1]}}
    expect: {ships: {Quarry: {damage: 1}, Flag: {cost: 12, points: 2}}}

  - name: when he flees they take one off instead
    ships:
      - {name: Hunter, side: blue, hull: sixth-rate, at: [4, 5], facing: north}
      - {name: Flag, side: blue, hull: cutter, at: [1, 1], facing: north, officers: [admiral]}
      - {name: Quarry, side: red, hull: sixth-rate, at: [6, 5], facing: north}
    phases: [order, move, firing]
    orders: {Hunter: {fire: [{arc: starboard, target: Quarry, dice: 1}]}, Flag: {maneuver: 1}}
    dice: {Hunter: {gun: [2]}}
    expect: {ships: {Quarry: {damage: 0}}}

  - name: capture counts as loss
    ships:
      - {name: Hunter, side: blue, hull: sixth-rate, at: [4, 5], facing: north}
      - {name: Flag, side: blue, hull: cutter, at: [1, 1], facing: north, officers: [admiral], status: captured}
      - {name: Quarry, side: red, hull: sixth-rate, at: [6, 5], facing: north}
    phases: [firing]
    orders: {Hunter: {fire: [{arc: starboard, target: Quarry, dice: 1}]}}
    dice: {Hunter: {gun: [2]}}
    expect: {ships: {Quarry: {damage: 0}}}

  - name: he counts in boarding
    ships:
      - {name: Hunter, side: blue, hull: cutter, at: [5, 5], facing: north, officers: [admiral]}
      - {name: Quarry, side: red, hull: cutter, at: [5, 5], facing: east}
    phases: [grappling, boarding]
    orders: {Hunter: {grapple: Quarry}}
    dice: {Hunter: {boarding: [2, 1]}, Quarry: {boarding: [1, 1]}}
    expect: {ships: {Quarry: {status: captured}}}

  - name: he does not help a fort
    rules: [legendary-admiral, forts]
    ships:
      - {name: Martello, side: blue, hull: fort, at: [4, 5]}
      - {name: Flag, side: blue, hull: cutter, at: [1, 1], facing: north, officers: [admiral]}
      - {name: Quarry, side: red, hull: sixth-rate, at: [6, 5], facing: north}
    phases: [firing]
    orders: {Martello: {fire: [{arc: all, target: Quarry, dice: 1}]}}
    dice: {Martello: {gun: [1]}}
    expect: {ships: {Quarry: {damage: 0}}}
