ruleset: ship-of-the-line
defaults:
  rules: [coastline]

cases:
  - name: a frigate grounds on the shore, and a cutter is wrecked beyond it
    map: {coastline: [south]}
    ships:
      - {name: Hunter, side: blue, hull: sixth-rate, at: [4, 9], facing: south}
      - {name: Quarry, side: red, hull: cutter, at: [6, 9], facing: south}
    phases: [order, move]
    orders: {Hunter: {maneuver: 13}, Quarry: {maneuver: 13}}
    expect: {ships: {Hunter: {status: aground}, Quarry: {status: sunk}}, score: {blue: 2}}

  - name: a steep coast has no shallows
    map: {coastline: [south], steep_coasts: [south]}
    ships:
      - {name: Hunter, side: blue, hull: sixth-rate, at: [4, 9], facing: south}
      - {name: Quarry, side: red, hull: sixth-rate, at: [6, 5], facing: north}
    phases: [order, move]
    orders: {Hunter: {maneuver: 1}}
    expect: {ships: {Hunter: {status: afloat, at: [4, 10]}}}
