ruleset: form-line-of-battle
defaults:
  rules: [oared-movement]
  phases: [movement]
  ships:
    - {name: Hunter, side: blue, type: gunboat, at: [50, 50], heading: 90}
    - {name: Quarry, side: red, type: fifth-rate, at: [150, 100], heading: 90}

cases:
  - name: a gunboat rows three dice
    dice: {Hunter: {way: [2, 3, 4]}}
    expect: {ships: {Hunter: {at: [59, 50]}}}

  - name: even at (BT)
    phases: []
    ships:
      - {name: Hunter, side: blue, type: gunboat, at: [50, 50], heading: 45}
      - {name: Quarry, side: red, type: fifth-rate, at: [150, 100], heading: 90}
    expect: {ships: {Hunter: {movement_dice: 3}}}

  - name: and two where the chart has a dash
    ships:
      - {name: Hunter, side: blue, type: gunboat, at: [50, 50], heading: 0}
      - {name: Quarry, side: red, type: fifth-rate, at: [150, 100], heading: 90}
    dice: {Hunter: {way: [2, 3]}}
    expect: {ships: {Hunter: {at: [50, 45]}}}
