ruleset: form-line-of-battle
defaults:
  phases: [firing]
  ships:
    - {name: Hunter, side: blue, type: fifth-rate, at: [50, 50], heading: 90}
    - {name: Quarry, side: red, type: fifth-rate, at: [50, 60], heading: 90}

cases:
  - name: hull is 12 for a first rate and 7 for a sixth, and is her firepower too
    phases: []
    ships:
      - {name: Hunter, side: blue, type: first-rate, at: [50, 50], heading: 90}
      - {name: Quarry, side: red, type: sixth-rate, at: [50, 60], heading: 90}
    expect: {ships: {Hunter: {hull: 12, firepower: 12}, Quarry: {hull: 7, firepower: 7}}}

  - name: the score is the red die less the white
    dice: {Hunter: {broadside: [5, 2]}}
    expect: {ships: {Quarry: {hull: 6, firepower: 6, crew_parties: 5}}}

  - name: the other side does not reply
    phases: [firing, grappling, boarding]
    dice: {Hunter: {broadside: [1, 6]}}
    expect: {ships: {Hunter: {hull: 8, fired: [starboard]}, Quarry: {fired: []}}}

  - name: both broadsides fire on one card
    ships:
      - {name: Hunter, side: blue, type: fifth-rate, at: [50, 50], heading: 90}
      - {name: Quarry, side: red, type: fifth-rate, at: [50, 60], heading: 90}
      - {name: Chase, side: red, type: fifth-rate, at: [50, 39], heading: 90}
    dice: {Hunter: {broadside: [1, 6, 1, 6]}}
    expect: {ships: {Hunter: {fired: [starboard, port]}}}

  - name: range takes from the score
    ships:
      - {name: Hunter, side: blue, type: fifth-rate, at: [50, 50], heading: 90}
      - {name: Quarry, side: red, type: fifth-rate, at: [50, 80], heading: 90}
    dice: {Hunter: {broadside: [4, 1]}}
    expect: {log: ['red 4, white 1, -3, for rr']}

  - name: nothing can be hit beyond her reach
    ships:
      - {name: Hunter, side: blue, type: fifth-rate, at: [50, 50], heading: 90}
      - {name: Quarry, side: red, type: fifth-rate, at: [50, 80.1], heading: 90}
    orders: {Hunter: {fire: {target: Quarry}}}
    expect: {refused: Hunter}

  - name: or outside her arcs
    ships:
      - {name: Hunter, side: blue, type: fifth-rate, at: [50, 50], heading: 90}
      - {name: Quarry, side: red, type: fifth-rate, at: [56.5, 60], heading: 90}
    orders: {Hunter: {fire: {target: Quarry}}}
    expect: {refused: Hunter}

  - name: any part of a base in between masks her fire
    ships:
      - {name: Hunter, side: blue, type: fifth-rate, at: [50, 50], heading: 90}
      - {name: Consort, side: blue, type: fifth-rate, at: [50.9, 56], heading: 0, firepower_lost: 9}
      - {name: Quarry, side: red, type: fifth-rate, at: [50, 62], heading: 90}
    orders: {Hunter: {fire: {target: Quarry}}}
    expect: {refused: Hunter}

  - name: a bow rake adds two
    ships:
      - {name: Hunter, side: blue, type: fifth-rate, at: [50, 50], heading: 90}
      - {name: Quarry, side: red, type: fifth-rate, at: [50, 60], heading: 0}
    dice: {Hunter: {broadside: [4, 1]}}
    expect: {ships: {Quarry: {hull: 6, masts_lost: 1}}}

  - name: a stern rake adds three
    ships:
      - {name: Hunter, side: blue, type: fifth-rate, at: [50, 50], heading: 90}
      - {name: Quarry, side: red, type: fifth-rate, at: [50, 60], heading: 180}
    dice: {Hunter: {broadside: [4, 1]}}
    expect: {ships: {Quarry: {hull: 5, fires: 1}}}

  - name: an S result makes her strike, and she can never be a prize
    phases: [firing, command]
    ships:
      - {name: Hunter, side: blue, type: fifth-rate, at: [50, 50], heading: 90}
      - {name: Quarry, side: red, type: fifth-rate, at: [50, 55], heading: 180}
    dice: {Hunter: {broadside: [5, 1]}}
    expect: {ships: {Quarry: {status: struck, wrecked: true}}, winner: blue, score: {blue: 8}}

  - name: one that strikes with no hull left is taken, and is worth more
    phases: [firing, command]
    ships:
      - {name: Hunter, side: blue, type: fifth-rate, at: [50, 50], heading: 90}
      - {name: Quarry, side: red, type: fifth-rate, at: [50, 60], heading: 90, hull: 1}
    dice: {Hunter: {broadside: [3, 3]}, Quarry: {founder: [5]}}
    expect: {ships: {Quarry: {status: captured}}, score: {blue: 12}}

  - name: unless she founders
    ships:
      - {name: Hunter, side: blue, type: fifth-rate, at: [50, 50], heading: 90}
      - {name: Quarry, side: red, type: fifth-rate, at: [50, 60], heading: 90, hull: 1}
    dice: {Hunter: {broadside: [3, 3]}, Quarry: {founder: [6]}}
    expect: {ships: {Quarry: {status: sunk, on_table: false}}}

  - name: a small vessel cannot harm a 4th rate
    ships:
      - {name: Hunter, side: blue, type: brig, at: [50, 50], heading: 90}
      - {name: Quarry, side: red, type: fourth-rate, at: [50, 60], heading: 90}
    orders: {Hunter: {fire: {target: Quarry}}}
    expect: {refused: Hunter}

  - name: except by raking her
    ships:
      - {name: Hunter, side: blue, type: brig, at: [50, 50], heading: 90}
      - {name: Quarry, side: red, type: fourth-rate, at: [50, 60], heading: 0}
    dice: {Hunter: {broadside: [3, 3]}}
    expect: {ships: {Quarry: {hull: 8}}}

  - name: she can harm a 5th rate from anywhere
    ships:
      - {name: Hunter, side: blue, type: brig, at: [50, 50], heading: 90}
      - {name: Quarry, side: red, type: fifth-rate, at: [50, 60], heading: 90}
    dice: {Hunter: {broadside: [3, 3]}}
    expect: {ships: {Quarry: {hull: 7}}}
