ruleset: ship-of-the-line
defaults:
  rules: [green-crew]

cases:
  - name: a green crew misses with a two at range two
    ships:
      - {name: Hunter, side: blue, hull: sixth-rate, at: [4, 5], facing: north, crew: green}
      - {name: Quarry, side: red, hull: sixth-rate, at: [6, 5], facing: north}
    phases: [firing]
    orders: {Hunter: {fire: [{arc: starboard, target: Quarry, dice: 1}]}}
    dice: {Hunter: {gun: [2]}}
    expect: {ships: {Quarry: {damage: 0}, Hunter: {points: 7.5}}}

  - name: it counts in boarding, where no die goes below nothing
    params: {green-crew.penalty: 2}
    ships:
      - {name: Hunter, side: blue, hull: cutter, at: [5, 5], facing: north, crew: green}
      - {name: Quarry, side: red, hull: cutter, at: [5, 5], facing: east}
    phases: [grappling, boarding]
    orders: {Hunter: {grapple: Quarry}}
    dice: {Hunter: {boarding: [1, 2]}, Quarry: {boarding: [1, 1]}}
    expect: {ships: {Hunter: {status: captured}}, score: {red: 3}, log: ["1 2: 0 in all"]}
