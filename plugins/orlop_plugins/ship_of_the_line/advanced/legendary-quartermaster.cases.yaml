ruleset: ship-of-the-line
defaults:
  rules: [legendary-quartermaster]

cases:
  - name: his ship boards with an extra die, which crew quality counts on
    rules: [legendary-quartermaster, veteran-crew]
    ships:
      - {name: Hunter, side: blue, hull: cutter, at: [5, 5], facing: north, officers: [quartermaster], crew: veteran}
      - {name: Quarry, side: red, hull: cutter, at: [5, 5], facing: east}
    phases: [grappling, boarding]
    orders: {Hunter: {grapple: Quarry}}
    dice: {Hunter: {boarding: [1, 1, 1]}, Quarry: {boarding: [2, 2]}}
    expect: {log: ["1 1 1: 6 in all"]}

  - name: his ship never starts unready
    rules: [legendary-quartermaster, readiness]
    unready_sides: [blue]
    ships:
      - {name: Hunter, side: blue, hull: sixth-rate, at: [4, 5], facing: north, officers: [quartermaster]}
      - {name: Quarry, side: red, hull: sixth-rate, at: [6, 5], facing: north}
    phases: []
    expect: {ships: {Hunter: {unready: false}}}
