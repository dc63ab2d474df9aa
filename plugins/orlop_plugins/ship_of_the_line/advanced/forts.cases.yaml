ruleset: ship-of-the-line
defaults:
  rules: [forts]

cases:
  - name: a fort is not raked, takes a third, and is worth its dice
    ships:
      - {name: Hunter, side: blue, hull: sixth-rate, at: [6, 7], facing: east}
      - {name: Martello, side: red, hull: fort, at: [6, 5], guns: {all: 2}}
      - {name: Quarry, side: red, hull: cutter, at: [10, 10], facing: north}
    phases: [firing, sinking]
    orders: {Hunter: {fire: [{arc: port, target: Martello, dice: 4}]}}
    dice: {Hunter: {gun: [6, 6, 6, 6]}}
    expect: {ships: {Martello: {status: sunk, damage: 2}}, score: {blue: 2}}

  - name: it fires on a diagonal, where the defender chooses between two sides
    ships:
      - {name: Hunter, side: blue, hull: sixth-rate, at: [4, 5], facing: north}
      - {name: Martello, side: red, hull: fort, at: [5, 4], guns: {all: 4}}
      - {name: Quarry, side: red, hull: cutter, at: [10, 10], facing: north}
    phases: [firing]
    orders: {Martello: {fire: [{arc: all, target: Hunter, dice: 1}]}, Hunter: {lose_from: [fore]}}
    dice: {Martello: {gun: [4]}, Hunter: {damage: [20, 20]}}
    expect: {ships: {Hunter: {guns: {fore: 0, starboard: 3, port: 4}}}}

  - name: but not a third side
    ships:
      - {name: Hunter, side: blue, hull: sixth-rate, at: [4, 5], facing: north}
      - {name: Martello, side: red, hull: fort, at: [5, 4], guns: {all: 4}}
      - {name: Quarry, side: red, hull: cutter, at: [10, 10], facing: north}
    phases: [firing]
    orders: {Martello: {fire: [{arc: all, target: Hunter, dice: 1}]}, Hunter: {lose_from: [port]}}
    dice: {Martello: {gun: [2]}, Hunter: {damage: [20]}}
    expect: {refused: Hunter}

  - name: it stops a ship one square short, with her old facing
    ships:
      - {name: Hunter, side: blue, hull: sixth-rate, at: [4, 5], facing: east}
      - {name: Martello, side: red, hull: fort, at: [6, 5], guns: {all: 4}}
      - {name: Quarry, side: red, hull: cutter, at: [10, 10], facing: north}
    phases: [order, move]
    orders: {Hunter: {maneuver: 11}}
    expect: {ships: {Hunter: {at: [5, 5], facing: east, damage: 0}, Martello: {maneuvers: []}}}

  - name: a side with only a fort left has lost
    ships:
      - {name: Hunter, side: blue, hull: sixth-rate, at: [4, 5], facing: north}
      - {name: Martello, side: red, hull: fort, at: [6, 5], guns: {all: 4}}
    expect: {tactical_victor: blue}
