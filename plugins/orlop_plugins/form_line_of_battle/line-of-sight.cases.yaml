ruleset: form-line-of-battle
defaults:
  rules: [line-of-sight]
  phases: [firing]
  ships:
    - {name: Hunter, side: blue, type: fifth-rate, at: [50, 50], heading: 90}
    - {name: Quarry, side: red, type: fifth-rate, at: [50, 60], heading: 90}

cases:
  - name: the range is from the mainmast to the nearest mast
    ships:
      - {name: Hunter, side: blue, type: fifth-rate, at: [50, 50], heading: 90}
      - {name: Quarry, side: red, type: fifth-rate, at: [50, 63], heading: 0}
    dice: {Hunter: {broadside: [1, 4]}}
    expect: {log: [11.8 cm off], ships: {Quarry: {hull: 7}}}

  - name: one mast in the arc is enough
    ships:
      - {name: Hunter, side: blue, type: fifth-rate, at: [50, 50], heading: 90}
      - {name: Quarry, side: red, type: fifth-rate, at: [56.5, 60], heading: 90}
    dice: {Hunter: {broadside: [3, 3]}}
    expect: {ships: {Quarry: {hull: 7}}}

  - name: a base in the arc is not, with every mast outside it
    ships:
      - {name: Hunter, side: blue, type: fifth-rate, at: [50, 50], heading: 90}
      - {name: Quarry, side: red, type: fifth-rate, at: [57.5, 60], heading: 90}
    orders: {Hunter: {fire: {target: Quarry}}}
    expect: {refused: Hunter}

  - name: a line may cross another's base, if it misses her hull
    ships:
      - {name: Hunter, side: blue, type: fifth-rate, at: [50, 50], heading: 90}
      - {name: Consort, side: blue, type: fifth-rate, at: [50.9, 56], heading: 0, firepower_lost: 9}
      - {name: Quarry, side: red, type: fifth-rate, at: [50, 62], heading: 90}
    orders: {Hunter: {fire: {target: Quarry}}}
    dice: {Hunter: {broadside: [3, 3]}}
    expect: {ships: {Quarry: {hull: 7}}}

  - name: her hull blocks it
    ships:
      - {name: Hunter, side: blue, type: fifth-rate, at: [50, 50], heading: 90}
      - {name: Consort, side: blue, type: fifth-rate, at: [50.5, 56], heading: 0, firepower_lost: 9}
      - {name: Quarry, side: red, type: fifth-rate, at: [50, 62], heading: 90}
    orders: {Hunter: {fire: {target: Quarry}}}
    expect: {refused: Hunter}

  - name: so does any part of a structure
    ships:
      - {name: Hunter, side: blue, type: fifth-rate, at: [50, 50], heading: 90}
      - {name: Consort, side: blue, type: battery, at: [51.4, 56], heading: 0, firepower_lost: 9}
      - {name: Quarry, side: red, type: fifth-rate, at: [50, 62], heading: 90}
    orders: {Hunter: {fire: {target: Quarry}}}
    expect: {refused: Hunter}

  - name: and so does land
    map: {terrain: [{kind: land, centre: [50, 55], radius: 2}]}
    orders: {Hunter: {fire: {target: Quarry}}}
    expect: {refused: Hunter}

  - name: a battery is measured to at its centre
    ships:
      - {name: Hunter, side: blue, type: fifth-rate, at: [50, 50], heading: 90}
      - {name: Quarry, side: red, type: battery, at: [50, 60], heading: 90}
    dice: {Hunter: {broadside: [1, 6]}}
    expect: {log: [10 cm off]}
