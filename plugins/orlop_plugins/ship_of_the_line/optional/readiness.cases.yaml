ruleset: ship-of-the-line
defaults:
  rules: [readiness]

cases:
  - name: only a six readies a ship, and she then rolls no more
    rounds: 3
    ships:
      - {name: Hunter, side: blue, hull: sixth-rate, at: [4, 5], facing: north, unready: true}
      - {name: Quarry, side: red, hull: sixth-rate, at: [6, 5], facing: north}
    phases: [order, move]
    orders: {Hunter: {maneuver: 1}}
    dice: {Hunter: {readiness: [5, 6]}}
    expect: {ships: {Hunter: {at: [4, 3]}}}

  - name: a five is enough for veterans
    rules: [readiness, veteran-crew]
    unready_sides: [blue, red]
    ships:
      - {name: Hunter, side: blue, hull: sixth-rate, at: [4, 5], facing: north, crew: veteran}
      - {name: Quarry, side: red, hull: sixth-rate, at: [6, 5], facing: north}
    phases: []
    dice: {Hunter: {readiness: [5]}, Quarry: {readiness: [5]}}
    expect: {ships: {Hunter: {unready: false}, Quarry: {unready: true}}}

  - name: an unready ship cannot fire
    ships:
      - {name: Hunter, side: blue, hull: sixth-rate, at: [4, 5], facing: north, unready: true}
      - {name: Quarry, side: red, hull: sixth-rate, at: [6, 5], facing: north}
    phases: [firing]
    orders: {Hunter: {fire: [{arc: starboard, target: Quarry, dice: 1}]}}
    dice: {Hunter: {readiness: [1]}}
    expect: {refused: Hunter}

  - name: or grapple
    ships:
      - {name: Hunter, side: blue, hull: cutter, at: [5, 5], facing: north, unready: true}
      - {name: Quarry, side: red, hull: cutter, at: [5, 5], facing: east}
    phases: [grappling]
    orders: {Hunter: {grapple: Quarry}}
    dice: {Hunter: {readiness: [1]}}
    expect: {refused: Hunter}

  - name: but she defends herself against boarders
    ships:
      - {name: Hunter, side: blue, hull: cutter, at: [5, 5], facing: north}
      - {name: Quarry, side: red, hull: cutter, at: [5, 5], facing: east, unready: true}
    phases: [grappling, boarding]
    orders: {Hunter: {grapple: Quarry}}
    dice: {Hunter: {boarding: [1, 1]}, Quarry: {readiness: [1], boarding: [6, 6]}}
    expect: {ships: {Hunter: {status: captured}}}
