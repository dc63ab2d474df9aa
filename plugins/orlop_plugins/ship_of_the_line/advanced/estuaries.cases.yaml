ruleset: ship-of-the-line
defaults:
  rules: [estuaries]

cases:
  - name: a ship leaves safely by an estuary, and not beside it
    map: {coastline: [south], estuaries: [[4, 10]]}
    ships:
      - {name: Hunter, side: blue, hull: sixth-rate, at: [4, 9], facing: south}
      - {name: Quarry, side: red, hull: cutter, at: [5, 9], facing: south}
    phases: [order, move]
    orders: {Hunter: {maneuver: 13}, Quarry: {maneuver: 13}}
    expect: {ships: {Hunter: {status: escaped}, Quarry: {status: sunk}}}
