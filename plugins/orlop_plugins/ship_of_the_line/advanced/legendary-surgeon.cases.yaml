ruleset: ship-of-the-line
defaults:
  rules: [legendary-surgeon]

cases:
  - name: a shot at his ship takes one off
    ships:
      - {name: Hunter, side: blue, hull: sixth-rate, at: [4, 5], facing: north}
      - {name: Quarry, side: red, hull: sixth-rate, at: [6, 5], facing: north, officers: [surgeon]}
    phases: [firing]
    orders: {Hunter: {fire: [{arc: starboard, target: Quarry, dice: 1}]}}
    dice: {Hunter: {gun: [2]}}
    expect: {ships: {Quarry: {damage: 0}}}

  - name: boarders do not
    ships:
      - {name: Hunter, side: blue, hull: cutter, at: [5, 5], facing: north}
      - {name: Quarry, side: red, hull: cutter, at: [5, 5], facing: east, officers: [surgeon]}
    phases: [grappling, boarding]
    orders: {Hunter: {grapple: Quarry}}
    dice: {Hunter: {boarding: [2, 3]}, Quarry: {boarding: [1, 1]}}
    expect: {ships: {Quarry: {status: captured}}}
