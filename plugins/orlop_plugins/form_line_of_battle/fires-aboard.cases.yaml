ruleset: form-line-of-battle
defaults:
  rules: [fires-aboard]
  cards: [command]
  phases: [card, command, explosions]
  ships:
    - {name: Hunter, side: blue, type: fifth-rate, at: [50, 50], heading: 90, fires: 1}
    - {name: Quarry, side: red, type: fifth-rate, at: [150, 100], heading: 90}

cases:
  - name: a fire that is not put out does no harm on a 2
    dice: {Hunter: {fire: [2]}}
    expect: {ships: {Hunter: {fires: 1, firepower: 8, hull: 8}}}

  - name: on a 1 it costs one firepower
    orders: {Hunter: {repair: none}}
    dice: {Hunter: {fire: [1]}}
    expect: {ships: {Hunter: {fires: 1, firepower: 7, hull: 8}}}

  - name: four fires can still be fought
    ships:
      - {name: Hunter, side: blue, type: fifth-rate, at: [50, 50], heading: 90, fires: 4}
      - {name: Quarry, side: red, type: fifth-rate, at: [150, 100], heading: 90}
    dice: {Hunter: {fire: [4, 4, 4, 4]}}
    expect: {ships: {Hunter: {fires: 0}}}

  - name: five are out of control
    ships:
      - {name: Hunter, side: blue, type: fifth-rate, at: [50, 50], heading: 90, fires: 5}
      - {name: Quarry, side: red, type: fifth-rate, at: [150, 100], heading: 90}
    dice: {Hunter: {explosion: [5]}}
    expect: {ships: {Hunter: {fires: 5, status: fighting}}}

  - name: and blow her up on a 6
    ships:
      - {name: Hunter, side: blue, type: fifth-rate, at: [50, 50], heading: 90, fires: 5}
      - {name: Quarry, side: red, type: fifth-rate, at: [150, 100], heading: 90}
    dice: {Hunter: {explosion: [6]}}
    expect: {ships: {Hunter: {status: sunk}}}

  - name: having no crew parties makes a fire no harder to put out
    ships:
      - {name: Hunter, side: blue, type: fifth-rate, at: [50, 50], heading: 90, fires: 1, crew_parties: 0}
      - {name: Quarry, side: red, type: fifth-rate, at: [150, 100], heading: 90}
    dice: {Hunter: {fire: [4]}}
    expect: {ships: {Hunter: {fires: 0}}}

  - name: but each fire then takes one from her gunnery
    phases: [firing]
    ships:
      - {name: Hunter, side: blue, type: fifth-rate, at: [50, 50], heading: 90, fires: 2, crew_parties: 0}
      - {name: Quarry, side: red, type: fifth-rate, at: [50, 60], heading: 90}
    dice: {Hunter: {broadside: [3, 3]}}
    expect: {log: ['red 3, white 3, -2, for no effect']}

  - name: with a crew party it does not
    phases: [firing]
    ships:
      - {name: Hunter, side: blue, type: fifth-rate, at: [50, 50], heading: 90, fires: 2, crew_parties: 1}
      - {name: Quarry, side: red, type: fifth-rate, at: [50, 60], heading: 90}
    dice: {Hunter: {broadside: [3, 3]}}
    expect: {ships: {Quarry: {hull: 7}}}
