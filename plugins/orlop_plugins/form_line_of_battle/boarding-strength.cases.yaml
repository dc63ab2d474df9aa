ruleset: form-line-of-battle
defaults:
  rules: [boarding-strength]
  phases: [boarding]
  ships:
    - {name: Hunter, side: blue, type: fifth-rate, at: [50, 50], heading: 90}
    - {name: Quarry, side: red, type: fifth-rate, at: [50, 53], heading: 90, locked_with: [Hunter]}

cases:
  - name: each side adds firepower and crew parties to its die
    ships:
      - {name: Hunter, side: blue, type: fifth-rate, at: [50, 50], heading: 90}
      - {name: Quarry, side: red, type: fifth-rate, at: [50, 53], heading: 90, hull: 5, crew_parties: 3, locked_with: [Hunter]}
    orders: {Hunter: {board: Quarry}}
    dice: {Hunter: {melee: [3]}, Quarry: {melee: [4]}}
    expect: {log: [16 against 12]}

  - name: an elite crew adds two, and a green one takes off one
    ships:
      - {name: Hunter, side: blue, type: fifth-rate, at: [50, 50], heading: 90, crew: elite}
      - {name: Quarry, side: red, type: fifth-rate, at: [50, 53], heading: 90, crew: green, locked_with: [Hunter]}
    orders: {Hunter: {board: Quarry}}
    dice: {Hunter: {melee: [3]}, Quarry: {melee: [4]}}
    expect: {log: [18 against 16]}

  - name: a veteran crew adds one
    phases: []
    ships:
      - {name: Hunter, side: blue, type: fifth-rate, at: [50, 50], heading: 90, crew: veteran}
      - {name: Quarry, side: red, type: fifth-rate, at: [50, 53], heading: 90, locked_with: [Hunter]}
    expect: {ships: {Hunter: {melee_roll: 14}, Quarry: {melee_roll: 13}}}
