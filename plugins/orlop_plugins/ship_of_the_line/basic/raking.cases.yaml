ruleset: ship-of-the-line
defaults:
  rules: [raking]

cases:
  - name: a shot from dead ahead does double damage
    ships:
      - {name: Hunter, side: blue, hull: sixth-rate, at: [4, 5], facing: north}
      - {name: Quarry, side: red, hull: sixth-rate, at: [6, 5], facing: west}
    phases: [firing]
    orders: {Hunter: {fire: [{arc: starboard, target: Quarry, dice: 1}]}}
    dice: {Hunter: {gun: [2]}, Quarry: {damage: [1, 2]}}
    expect: {ships: {Quarry: {damage: 2}}}
