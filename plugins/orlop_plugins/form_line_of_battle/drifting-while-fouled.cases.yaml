ruleset: form-line-of-battle
defaults:
  rules: [drifting-while-fouled]
  phases: [card, movement]
  ships:
    - {name: Hunter, side: blue, type: fifth-rate, at: [50, 50], heading: 90}
    - {name: Quarry, side: red, type: fifth-rate, at: [50, 53], heading: 90, locked_with: [Hunter]}

cases:
  - name: enemies drift half the roll in each side's phase
    cards: [blue, red]
    rounds: 2
    dice: {Hunter: {drift: [5]}, Quarry: {drift: [4]}}
    expect: {ships: {Hunter: {at: [50, 54.5]}, Quarry: {at: [50, 57.5]}}}

  - name: friends drift the whole roll, and only in their own
    cards: [blue, red]
    rounds: 2
    ships:
      - {name: Hunter, side: blue, type: fifth-rate, at: [50, 50], heading: 90}
      - {name: Consort, side: blue, type: fifth-rate, at: [50, 53], heading: 90, locked_with: [Hunter]}
      - {name: Quarry, side: red, type: fifth-rate, at: [150, 100], heading: 90, anchored: true}
    dice: {Hunter: {drift: [5]}}
    expect: {ships: {Hunter: {at: [50, 55]}}}
