ruleset: ship-of-the-line
defaults:
  rules: [floating-batteries]

cases:
  - name: it has five dice in every arc, and loses one for every two points
    ships:
      - {name: Hunter, side: blue, hull: sixth-rate, at: [4, 5], facing: north}
      - {name: Hulk, side: red, hull: floating-battery, at: [6, 5], facing: north}
      - {name: Quarry, side: red, hull: cutter, at: [10, 10], facing: north}
    phases: [firing]
    orders: {Hunter: {fire: [{arc: starboard, target: Hulk, dice: 2}]}}
    dice: {Hunter: {gun: [2, 4]}}
    expect: {ships: {Hulk: {guns: {fore: 5, aft: 5, starboard: 5, port: 4}, points: 10, maneuvers: []}}}

  - name: a frigate can tow it
    ships:
      - {name: Hunter, side: blue, hull: sixth-rate, at: [4, 5], facing: north}
      - {name: Load, side: blue, hull: floating-battery, at: [4, 5], facing: north}
      - {name: Quarry, side: red, hull: cutter, at: [10, 10], facing: north}
    phases: [order, move]
    orders: {Hunter: {tow: Load}}
    expect: {ships: {Load: {towed_by: Hunter}}}

  - name: a sloop cannot
    ships:
      - {name: Hunter, side: blue, hull: sloop, at: [4, 5], facing: north}
      - {name: Load, side: blue, hull: floating-battery, at: [4, 5], facing: north}
      - {name: Quarry, side: red, hull: cutter, at: [10, 10], facing: north}
    phases: [order, move]
    orders: {Hunter: {tow: Load}}
    expect: {refused: Hunter}

  - name: it does not keep its side in the battle
    ships:
      - {name: Hunter, side: blue, hull: sixth-rate, at: [4, 5], facing: north}
      - {name: Hulk, side: red, hull: floating-battery, at: [6, 5], facing: north}
    expect: {tactical_victor: blue}
