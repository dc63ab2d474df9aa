ruleset: ship-of-the-line
defaults:
  rules: [veteran-crew]

cases:
  - name: a veteran crew hits with a one at range two
    ships:
      - {name: Hunter, side: blue, hull: sixth-rate, at: [4, 5], facing: north, crew: veteran}
      - {name: Quarry, side: red, hull: sixth-rate, at: [6, 5], facing: north}
    phases: [firing]
    orders: {Hunter: {fire: [{arc: starboard, target: Quarry, dice: 1}]}}
    dice: {Hunter: {gun: [1]}, Quarry: {damage: [1]}}
    expect: {ships: {Quarry: {damage: 1}, Hunter: {points: 12.5}}}

  - name: it counts in boarding
    ships:
      - {name: Hunter, side: blue, hull: cutter, at: [5, 5], facing: north, crew: veteran}
      - {name: Quarry, side: red, hull: cutter, at: [5, 5], facing: east}
    phases: [grappling, boarding]
    orders: {Hunter: {grapple: Quarry}}
    dice: {Hunter: {boarding: [2, 1]}, Quarry: {boarding: [1, 1]}}
    expect: {ships: {Quarry: {status: captured}}}
