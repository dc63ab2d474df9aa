ruleset: form-line-of-battle
defaults:
  rules: [roll-to-board]
  orders: {Hunter: {board: Quarry}}
  phases: [boarding]
  ships:
    - {name: Hunter, side: blue, type: fourth-rate, at: [50, 50], heading: 90}
    - {name: Quarry, side: red, type: third-rate, at: [50, 53], heading: 90, locked_with: [Hunter]}

cases:
  - name: a 4th rate boards a 3rd rate on a 3
    dice: {Hunter: {boarders-away: [3], melee: [3]}, Quarry: {melee: [3]}}
    expect: {log: [fight for Quarry's deck]}

  - name: but not on a 4
    dice: {Hunter: {boarders-away: [4]}}
    expect: {log: [needs 3 or less]}

  - name: a 1st rate boards a 5th rate on a 1
    ships:
      - {name: Hunter, side: blue, type: first-rate, at: [50, 50], heading: 90}
      - {name: Quarry, side: red, type: fifth-rate, at: [50, 53], heading: 90, locked_with: [Hunter]}
    dice: {Hunter: {boarders-away: [1], melee: [3]}, Quarry: {melee: [3]}}
    expect: {log: [fight for Quarry's deck]}

  - name: but not on a 2, however battered she is
    ships:
      - {name: Hunter, side: blue, type: first-rate, at: [50, 50], heading: 90, hull: 2}
      - {name: Quarry, side: red, type: fifth-rate, at: [50, 53], heading: 90, locked_with: [Hunter]}
    dice: {Hunter: {boarders-away: [2]}}
    expect: {log: [needs 1 or less]}

  - name: unrated vessels always get their boarders across
    ships:
      - {name: Hunter, side: blue, type: brig, at: [50, 50], heading: 90}
      - {name: Quarry, side: red, type: schooner, at: [50, 53], heading: 90, locked_with: [Hunter]}
    dice: {Hunter: {boarders-away: [6], melee: [3]}, Quarry: {melee: [3]}}
    expect: {log: [fight for Quarry's deck]}

  - name: a larger friend who joins in sets the number, and gets no second try
    ships:
      - {name: Hunter, side: blue, type: brig, at: [50, 50], heading: 90}
      - {name: Quarry, side: red, type: brig, at: [50, 53], heading: 90, locked_with: [Hunter]}
      - {name: Consort, side: blue, type: second-rate, at: [50, 56], heading: 90, locked_with: [Quarry]}
    orders: {Hunter: {board: Quarry}}
    dice: {Hunter: {boarders-away: [3]}}
    expect: {log: [needs 2 or less]}
