ruleset: form-line-of-battle
defaults:
  rules: [fore-and-aft-rigs]
  phases: [movement]
  ships:
    - {name: Hunter, side: blue, type: schooner, at: [50, 50], heading: 90}
    - {name: Quarry, side: red, type: fifth-rate, at: [150, 100], heading: 90}

cases:
  - name: a schooner is at her best on a reach
    dice: {Hunter: {way: [1, 2, 3, 4]}}
    expect: {ships: {Hunter: {at: [60, 50]}}}

  - name: and slower than a square-rigger before the wind
    phases: []
    ships:
      - {name: Hunter, side: blue, type: schooner, at: [50, 50], heading: 180}
      - {name: Quarry, side: red, type: fifth-rate, at: [50, 60], heading: 180}
    expect: {ships: {Hunter: {movement_dice: 2}, Quarry: {movement_dice: 3}}}

  - name: she tacks without a roll for irons
    rounds: 2
    ships:
      - {name: Hunter, side: blue, type: schooner, at: [50, 50], heading: 60}
      - {name: Quarry, side: red, type: fifth-rate, at: [150, 100], heading: 90}
    orders: {Hunter: {move: tack}}
    dice: {Hunter: {way: [1, 1, 1]}}
    expect: {ships: {Hunter: {heading: 300, attitude: beating}}}

  - name: one good roll of the two brings her through a gybe
    ships:
      - {name: Hunter, side: blue, type: schooner, at: [50, 50], heading: 150}
      - {name: Quarry, side: red, type: fifth-rate, at: [150, 100], heading: 90}
    orders: {Hunter: {move: {turn: 60, distance: 9}}}
    dice: {Hunter: {way: [3, 3, 3], irons: [6, 4]}}
    expect: {ships: {Hunter: {heading: 210, attitude: quarter-reaching}}}

  - name: two bad rolls stop her turn with the wind astern
    ships:
      - {name: Hunter, side: blue, type: schooner, at: [50, 50], heading: 150}
      - {name: Quarry, side: red, type: fifth-rate, at: [150, 100], heading: 90}
    orders: {Hunter: {move: {turn: 60, distance: 9}}}
    dice: {Hunter: {way: [3, 3, 3], irons: [6, 5]}}
    expect: {ships: {Hunter: {heading: 180, attitude: running}}}

  - name: turning out of the running attitude is a gybe too
    ships:
      - {name: Hunter, side: blue, type: schooner, at: [50, 50], heading: 170}
      - {name: Quarry, side: red, type: fifth-rate, at: [150, 100], heading: 90}
    orders: {Hunter: {move: {turn: -30, distance: 6}}}
    dice: {Hunter: {way: [3, 3], irons: [5, 5]}}
    expect: {ships: {Hunter: {heading: 170, attitude: running}}}

  - name: a lost mast adds two to each roll
    ships:
      - {name: Hunter, side: blue, type: schooner, at: [50, 50], heading: 180, masts_lost: 1}
      - {name: Quarry, side: red, type: fifth-rate, at: [150, 100], heading: 90}
    orders: {Hunter: {move: {turn: 30, distance: 6}}}
    dice: {Hunter: {way: [6, 6], irons: [3, 3]}}
    expect: {ships: {Hunter: {attitude: running}}}

  - name: turning into the running attitude needs no roll
    ships:
      - {name: Hunter, side: blue, type: schooner, at: [50, 50], heading: 150}
      - {name: Quarry, side: red, type: fifth-rate, at: [150, 100], heading: 90}
    orders: {Hunter: {move: {turn: 30, distance: 9}}}
    dice: {Hunter: {way: [3, 3, 3]}}
    expect: {ships: {Hunter: {heading: 180}}}
