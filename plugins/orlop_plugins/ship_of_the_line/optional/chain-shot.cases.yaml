ruleset: ship-of-the-line
defaults:
  rules: [chain-shot]

cases:
  - name: chain shot rolls d3s, and a point that would cost a gun is lost
    ships:
      - {name: Hunter, side: blue, hull: sixth-rate, at: [4, 5], facing: north}
      - {name: Quarry, side: red, hull: sixth-rate, at: [5, 5], facing: north}
    phases: [firing]
    orders: {Hunter: {shot: chain, fire: [{arc: starboard, target: Quarry, dice: 1}]}}
    dice: {Hunter: {gun: [3]}, Quarry: {damage: [4, 4]}}
    expect: {ships: {Quarry: {shot_away: [4], gun_dice: 10}}}

  - name: it does nothing to a fort
    rules: [chain-shot, forts]
    ships:
      - {name: Hunter, side: blue, hull: sixth-rate, at: [4, 5], facing: north}
      - {name: Martello, side: red, hull: fort, at: [5, 5], guns: {all: 4}}
      - {name: Quarry, side: red, hull: cutter, at: [10, 10], facing: north}
    phases: [firing]
    orders: {Hunter: {shot: chain, fire: [{arc: starboard, target: Martello, dice: 2}]}}
    dice: {Hunter: {gun: [3, 3]}}
    expect: {ships: {Martello: {gun_dice: 4, damage: 0}}}

  - name: a ship fires one kind of shot in a round
    ships:
      - {name: Hunter, side: blue, hull: sixth-rate, at: [4, 5], facing: north}
      - {name: Quarry, side: red, hull: sixth-rate, at: [6, 5], facing: north}
      - {name: Other, side: red, hull: cutter, at: [2, 5], facing: north}
    phases: [firing]
    orders: {Hunter: {shot: [chain, round], fire: [{target: Quarry, dice: 1}, {target: Other, dice: 1}]}}
    expect: {refused: Hunter}
