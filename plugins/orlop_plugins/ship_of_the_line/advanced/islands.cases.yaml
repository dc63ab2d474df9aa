ruleset: ship-of-the-line
defaults:
  rules: [islands]

cases:
  - name: the shallows take in the diagonals
    map: {islands: [[5, 3]]}
    ships:
      - {name: Hunter, side: blue, hull: sixth-rate, at: [4, 5], facing: north}
      - {name: Quarry, side: red, hull: cutter, at: [10, 10], facing: north}
    phases: [order, move]
    orders: {Hunter: {maneuver: 1}}
    expect: {ships: {Hunter: {status: aground}}}

  - name: islands side by side are both land
    map: {islands: [[4, 4], [5, 4]]}
    ships:
      - {name: Hunter, side: blue, hull: cutter, at: [4, 5], facing: north}
      - {name: Quarry, side: red, hull: cutter, at: [10, 10], facing: north}
    phases: [order, move]
    orders: {Hunter: {maneuver: 1}}
    expect: {ships: {Hunter: {status: sunk}}}

  - name: a steep island has no shallows
    map: {steep_islands: [[4, 3]]}
    ships:
      - {name: Hunter, side: blue, hull: sixth-rate, at: [4, 5], facing: north}
      - {name: Quarry, side: red, hull: cutter, at: [10, 10], facing: north}
    phases: [order, move]
    orders: {Hunter: {maneuver: 1}}
    expect: {ships: {Hunter: {status: afloat}}}
