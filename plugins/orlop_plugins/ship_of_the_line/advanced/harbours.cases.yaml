ruleset: ship-of-the-line
defaults:
  rules: [harbours]

cases:
  - name: any ship can lie in a harbour
    rules: [harbours, coastline]
    map: {coastline: [south], harbours: [[4, 10]]}
    ships:
      - {name: Hunter, side: blue, hull: first-rate, at: [4, 9], facing: south}
      - {name: Quarry, side: red, hull: sixth-rate, at: [6, 5], facing: north}
    phases: [order, move]
    orders: {Hunter: {maneuver: 1}}
    expect: {ships: {Hunter: {status: afloat, at: [4, 10]}}}

  - name: the land is still behind it
    rules: [harbours, coastline]
    map: {coastline: [south], harbours: [[4, 10]]}
    ships:
      - {name: Hunter, side: blue, hull: sixth-rate, at: [4, 9], facing: south}
      - {name: Quarry, side: red, hull: sixth-rate, at: [6, 5], facing: north}
    phases: [order, move]
    orders: {Hunter: {maneuver: 13}}
    expect: {ships: {Hunter: {status: sunk}}}

  - name: an island can have one
    rules: [harbours, islands]
    map: {islands: [[4, 3]], harbours: [[4, 4]]}
    ships:
      - {name: Hunter, side: blue, hull: sixth-rate, at: [4, 5], facing: north}
      - {name: Quarry, side: red, hull: cutter, at: [10, 10], facing: north}
    phases: [order, move]
    orders: {Hunter: {maneuver: 1}}
    expect: {ships: {Hunter: {status: afloat}}}
