ruleset: ship-of-the-line
defaults:
  rules: [legendary-sailing-master]

cases:
  - name: he may take her a square further, the way she now faces
    ships:
      - {name: Hunter, side: blue, hull: sixth-rate, at: [4, 5], facing: north, officers: [sailing-master]}
      - {name: Quarry, side: red, hull: cutter, at: [10, 10], facing: north}
    phases: [order, move]
    orders: {Hunter: {maneuver: 2, extra_square: true}}
    expect: {ships: {Hunter: {at: [2, 5], facing: west}}}

  - name: he need not
    ships:
      - {name: Hunter, side: blue, hull: sixth-rate, at: [4, 5], facing: north, officers: [sailing-master]}
      - {name: Quarry, side: red, hull: cutter, at: [10, 10], facing: north}
    phases: [order, move]
    orders: {Hunter: {maneuver: 1}}
    expect: {ships: {Hunter: {at: [4, 4]}}}

  - name: he takes a frigate over shallows, but not a ship of the line
    rules: [legendary-sailing-master, shallows]
    map: {shallows: [[4, 4], [6, 4]]}
    ships:
      - {name: Hunter, side: blue, hull: sixth-rate, at: [4, 5], facing: north, officers: [sailing-master]}
      - {name: Quarry, side: red, hull: third-rate, at: [6, 5], facing: north, officers: [sailing-master]}
    phases: [order, move]
    orders: {Hunter: {maneuver: 1}, Quarry: {maneuver: 1}}
    expect: {ships: {Hunter: {status: afloat}, Quarry: {status: aground}}}

  - name: his square comes before the current
    rules: [legendary-sailing-master, shallows, currents]
    map: {shallows: [[4, 4]]}
    current: east
    ships:
      - {name: Hunter, side: blue, hull: third-rate, at: [4, 5], facing: north, officers: [sailing-master]}
      - {name: Quarry, side: red, hull: sixth-rate, at: [8, 8], facing: north}
    phases: [order, move]
    orders: {Hunter: {extra_square: true}}
    expect: {ships: {Hunter: {at: [4, 4], status: aground}}}
