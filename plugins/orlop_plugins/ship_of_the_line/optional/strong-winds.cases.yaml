ruleset: ship-of-the-line
defaults:
  rules: [strong-winds]

cases:
  - name: even a ship that heaves to is driven a square
    ships:
      - {name: Hunter, side: blue, hull: sixth-rate, at: [4, 5], facing: north}
      - {name: Quarry, side: red, hull: sixth-rate, at: [6, 5], facing: north}
    phases: [order, move]
    orders: {Hunter: {maneuver: 6}, Quarry: {maneuver: 3}}
    expect: {ships: {Hunter: {at: [4, 4]}, Quarry: {at: [7, 5]}}}

  - name: a ship of the line shuts a third of the dice that she has now
    ships:
      - {name: Hunter, side: blue, hull: third-rate, at: [4, 5], facing: north, guns: {starboard: 5}}
      - {name: Quarry, side: red, hull: sixth-rate, at: [6, 5], facing: north}
    phases: [firing]
    orders: {Hunter: {fire: [{arc: starboard, target: Quarry, dice: 5}]}}
    expect: {refused: Hunter}

  - name: a frigate shuts none
    ships:
      - {name: Hunter, side: blue, hull: sixth-rate, at: [4, 5], facing: north}
      - {name: Quarry, side: red, hull: sixth-rate, at: [6, 5], facing: north}
    phases: [firing]
    orders: {Hunter: {fire: [{arc: starboard, target: Quarry, dice: 4}]}}
    dice: {Hunter: {gun: [1, 1, 1, 1]}}
    expect: {ships: {Quarry: {damage: 0}}}
