ruleset: form-line-of-battle
defaults:
  phases: [grappling, boarding]
  ships:
    - {name: Hunter, side: blue, type: fifth-rate, at: [50, 50], heading: 90}
    - {name: Quarry, side: red, type: fifth-rate, at: [50, 53], heading: 90, locked_with: [Hunter]}

cases:
  - name: grapnels hold on a 4
    ships:
      - {name: Hunter, side: blue, type: fifth-rate, at: [50, 50], heading: 90}
      - {name: Quarry, side: red, type: fifth-rate, at: [50, 54], heading: 90}
    orders: {Hunter: {grapple: Quarry}}
    dice: {Hunter: {grapple: [4]}}
    expect: {ships: {Hunter: {locked_with: [Quarry]}}}

  - name: and not on a 3
    ships:
      - {name: Hunter, side: blue, type: fifth-rate, at: [50, 50], heading: 90}
      - {name: Quarry, side: red, type: fifth-rate, at: [50, 54], heading: 90}
    orders: {Hunter: {grapple: Quarry}}
    dice: {Hunter: {grapple: [3]}}
    expect: {ships: {Hunter: {locked_with: []}}}

  - name: they reach two centimetres
    ships:
      - {name: Hunter, side: blue, type: fifth-rate, at: [50, 50], heading: 90}
      - {name: Quarry, side: red, type: fifth-rate, at: [50, 54.1], heading: 90}
    orders: {Hunter: {grapple: Quarry}}
    expect: {refused: Hunter}

  - name: a ship can board only an enemy that she is grappled or fouled with
    ships:
      - {name: Hunter, side: blue, type: fifth-rate, at: [50, 50], heading: 90}
      - {name: Quarry, side: red, type: fifth-rate, at: [50, 54], heading: 90}
    orders: {Hunter: {board: Quarry}}
    expect: {refused: Hunter}

  - name: and only if she has a crew party
    ships:
      - {name: Hunter, side: blue, type: fifth-rate, at: [50, 50], heading: 90, crew_parties: 0}
      - {name: Quarry, side: red, type: fifth-rate, at: [50, 53], heading: 90, locked_with: [Hunter]}
    orders: {Hunter: {board: Quarry}}
    expect: {refused: Hunter}

  - name: the loser loses a crew party
    orders: {Hunter: {board: Quarry}}
    dice: {Hunter: {melee: [5]}, Quarry: {melee: [1]}}
    expect: {ships: {Hunter: {crew_parties: 5}, Quarry: {crew_parties: 4, status: fighting}}}

  - name: a tie costs each a party
    orders: {Hunter: {board: Quarry}}
    dice: {Hunter: {melee: [2]}, Quarry: {melee: [2]}}
    expect: {ships: {Hunter: {crew_parties: 4}, Quarry: {crew_parties: 4}}}

  - name: a lead of five carries her
    orders: {Hunter: {board: Quarry}}
    dice: {Hunter: {melee: [6]}, Quarry: {melee: [1]}}
    expect: {ships: {Hunter: {locked_with: []}, Quarry: {status: captured}}}

  - name: so does killing her last party
    ships:
      - {name: Hunter, side: blue, type: fifth-rate, at: [50, 50], heading: 90, crew_parties: 1}
      - {name: Quarry, side: red, type: fifth-rate, at: [50, 53], heading: 90, crew_parties: 1, locked_with: [Hunter]}
    orders: {Hunter: {board: Quarry}}
    dice: {Hunter: {melee: [2]}, Quarry: {melee: [1]}}
    expect: {ships: {Quarry: {status: captured}}}

  - name: friends that grapple on the same card board together
    ships:
      - {name: Hunter, side: blue, type: fifth-rate, at: [50, 50], heading: 90}
      - {name: Quarry, side: red, type: fifth-rate, at: [50, 54], heading: 90}
      - {name: Consort, side: blue, type: fifth-rate, at: [50, 58], heading: 90}
    orders: {Hunter: {grapple: Quarry, board: Quarry}, Consort: {grapple: Quarry}}
    dice: {Hunter: {grapple: [4], melee: [1]}, Consort: {grapple: [4]}, Quarry: {melee: [6]}}
    expect: {log: [11 against 11], ships: {Consort: {boarded: true}}}
