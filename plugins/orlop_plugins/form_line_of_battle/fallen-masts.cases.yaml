ruleset: form-line-of-battle
defaults:
  rules: [fallen-masts]
  phases: [movement]
  ships:
    - {name: Hunter, side: blue, type: fifth-rate, at: [50, 50], heading: 90, masts_lost: 1}
    - {name: Quarry, side: red, type: fifth-rate, at: [150, 100], heading: 90}

cases:
  - name: a mast costs a three-master one die, and her speed is not halved
    dice: {Hunter: {way: [4, 5]}}
    expect: {ships: {Hunter: {at: [59, 50]}}}

  - name: it costs a two-master two dice
    ships:
      - {name: Hunter, side: blue, type: brig, at: [50, 50], heading: 90, masts_lost: 1}
      - {name: Quarry, side: red, type: fifth-rate, at: [150, 100], heading: 90}
    dice: {Hunter: {way: [5]}}
    expect: {ships: {Hunter: {at: [55, 50]}}}

  - name: with no dice left she throws one, less one
    ships:
      - {name: Hunter, side: blue, type: fifth-rate, at: [50, 50], heading: 60, masts_lost: 2}
      - {name: Quarry, side: red, type: fifth-rate, at: [150, 100], heading: 90}
    dice: {Hunter: {way: [5]}}
    expect: {log: [throws for 4 cm]}

  - name: a greater deficit costs more, but never sends her astern
    params: {fallen-masts.one_of_two: 4}
    ships:
      - {name: Hunter, side: blue, type: brig, at: [50, 50], heading: 60, masts_lost: 1}
      - {name: Quarry, side: red, type: fifth-rate, at: [150, 100], heading: 90}
    dice: {Hunter: {way: [2]}}
    expect: {ships: {Hunter: {movement_dice: -2, at: [50, 50]}}}
