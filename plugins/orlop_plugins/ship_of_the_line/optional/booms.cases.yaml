ruleset: ship-of-the-line
defaults:
  rules: [booms]

cases:
  - name: a boom stops a ship of either side one square short
    ships:
      - {name: Hunter, side: blue, hull: sixth-rate, at: [4, 5], facing: north}
      - {name: Quarry, side: red, hull: sixth-rate, at: [4, 3], facing: south}
      - {name: Chain, side: red, hull: boom, at: [4, 4]}
    phases: [order, move]
    orders: {Hunter: {maneuver: 1}, Quarry: {maneuver: 13}}
    expect: {ships: {Hunter: {at: [4, 5]}, Quarry: {at: [4, 3]}}}

  - name: enough damage breaks it
    params: {booms.strength: 2}
    ships:
      - {name: Hunter, side: blue, hull: sixth-rate, at: [4, 5], facing: north}
      - {name: Chain, side: red, hull: boom, at: [4, 4]}
      - {name: Quarry, side: red, hull: cutter, at: [10, 10], facing: north}
    phases: [order, move, firing, sinking]
    orders: {Hunter: {maneuver: 1, fire: {arc: fore, target: Chain, dice: 1}}}
    dice: {Hunter: {gun: [2]}}
    expect: {ships: {Chain: {status: sunk}, Hunter: {at: [4, 5]}}}

  - name: a mortar shell destroys it outright
    rules: [booms, bomb-vessels]
    ships:
      - {name: Volcano, side: blue, hull: bomb-vessel, at: [1, 5], facing: north}
      - {name: Tender, side: blue, hull: cutter, at: [1, 1], facing: north}
      - {name: Chain, side: red, hull: boom, at: [4, 5]}
      - {name: Quarry, side: red, hull: cutter, at: [10, 10], facing: north}
    phases: [firing]
    orders: {Volcano: {fire: [{target: Chain}]}}
    dice: {Volcano: {mortar: [1, 2]}}
    expect: {ships: {Chain: {status: sunk}}}
