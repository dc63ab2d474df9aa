ruleset: ship-of-the-line
defaults:
  rules: [hot-shot]

cases:
  - name: the extra point comes after a carronade's doubling, and a one burns the carronade
    rules: [hot-shot, carronades]
    ships:
      - {name: Hunter, side: blue, hull: sixth-rate, at: [4, 5], facing: north, carronades: {starboard: 2}}
      - {name: Quarry, side: red, hull: sixth-rate, at: [5, 5], facing: north}
    phases: [firing]
    orders: {Hunter: {shot: hot, fire: [{arc: starboard, target: Quarry, dice: 0, carronades: 1}]}}
    dice: {Hunter: {carronade: [1]}, Quarry: {damage: [1, 2, 3]}}
    expect: {ships: {Quarry: {damage: 3}, Hunter: {guns: {starboard: 3}, carronades: {starboard: 1}}}}

  - name: the burnt die goes before the enemy's damage is applied
    ships:
      - {name: Hunter, side: blue, hull: sixth-rate, at: [4, 5], facing: north, guns: {port: 0, starboard: 1, fore: 0, aft: 0}}
      - {name: Quarry, side: red, hull: sixth-rate, at: [6, 5], facing: north}
    phases: [firing, sinking]
    orders:
      Hunter: {shot: hot, fire: [{arc: starboard, target: Quarry, dice: 1}]}
      Quarry: {fire: [{arc: port, target: Hunter, dice: 1}]}
    dice: {Hunter: {gun: [1]}, Quarry: {gun: [6]}}
    expect: {ships: {Hunter: {status: sunk, shot_away: []}}}
