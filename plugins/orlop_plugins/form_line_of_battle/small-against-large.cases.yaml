ruleset: form-line-of-battle
defaults:
  rules: [small-against-large]
  phases: [firing]
  ships:
    - {name: Hunter, side: blue, type: brig, at: [50, 50], heading: 90}
    - {name: Quarry, side: red, type: third-rate, at: [50, 60], heading: 90}

cases:
  - name: a brig can harm a ship of the line from abeam
    dice: {Hunter: {broadside: [4, 3]}}
    expect: {ships: {Quarry: {firepower_lost: 1}}}
