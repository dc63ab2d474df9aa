ruleset: form-line-of-battle
defaults:
  rules: [separate-ratings]
  phases: [firing]
  ships:
    - {name: Hunter, side: blue, type: third-rate, at: [50, 50], heading: 90}
    - {name: Quarry, side: red, type: fifth-rate, at: [50, 60], heading: 90}

cases:
  - name: a ship has a firepower of her own
    phases: []
    expect: {ships: {Hunter: {hull: 10, firepower: 11}, Quarry: {hull: 8, firepower: 6}}}

  - name: rr destroys one firepower, and nothing else
    dice: {Hunter: {broadside: [1, 2]}}
    expect: {ships: {Quarry: {firepower: 5, hull: 8, crew_parties: 5}}}

  - name: 2rr destroys two firepower, one hull and one crew
    dice: {Hunter: {broadside: [2, 1]}}
    expect: {ships: {Quarry: {firepower: 4, hull: 7, crew_parties: 4}}}

  - name: 3rr destroys three firepower, two hull and two crew
    dice: {Hunter: {broadside: [5, 1]}}
    expect: {ships: {Quarry: {firepower: 3, hull: 6, crew_parties: 3}}}

  - name: losing the last of her firepower does not make her strike
    ships:
      - {name: Hunter, side: blue, type: third-rate, at: [50, 50], heading: 90}
      - {name: Quarry, side: red, type: fifth-rate, at: [50, 60], heading: 90, firepower_lost: 5}
    dice: {Hunter: {broadside: [2, 1]}}
    expect: {ships: {Quarry: {firepower: 0, status: fighting}}}

  - name: any more rating damage does
    ships:
      - {name: Hunter, side: blue, type: third-rate, at: [50, 50], heading: 90}
      - {name: Quarry, side: red, type: fifth-rate, at: [50, 60], heading: 90, firepower_lost: 6}
    dice: {Hunter: {broadside: [1, 2]}}
    expect: {ships: {Quarry: {status: struck, wrecked: false}}}

  - name: with no firepower she cannot fire
    ships:
      - {name: Hunter, side: blue, type: fifth-rate, at: [50, 50], heading: 90, firepower_lost: 6}
      - {name: Quarry, side: red, type: fifth-rate, at: [50, 60], heading: 90}
    orders: {Hunter: {fire: {target: Quarry}}}
    expect: {refused: Hunter}
