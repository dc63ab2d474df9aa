ruleset: form-line-of-battle
defaults:
  rules: [return-fire]
  phases: [firing, return-fire]
  ships:
    - {name: Hunter, side: blue, type: fifth-rate, at: [50, 50], heading: 90}
    - {name: Quarry, side: red, type: fifth-rate, at: [50, 60], heading: 90}

cases:
  - name: the other side replies
    dice: {Hunter: {broadside: [1, 6]}, Quarry: {broadside: [3, 3]}}
    expect: {ships: {Hunter: {hull: 7}, Quarry: {hull: 8}}}

  - name: she need not have been fired at
    orders: {Hunter: {fire: none}}
    dice: {Quarry: {broadside: [3, 3]}}
    expect: {ships: {Hunter: {hull: 7}}}

  - name: she replies with the firepower that she has left
    dice: {Hunter: {broadside: [4, 1]}, Quarry: {broadside: [2, 3]}}
    expect: {ships: {Hunter: {hull: 8}, Quarry: {firepower: 6}}}

  - name: one that has been made to strike does not reply
    ships:
      - {name: Hunter, side: blue, type: fifth-rate, at: [50, 50], heading: 90}
      - {name: Quarry, side: red, type: fifth-rate, at: [50, 60], heading: 90, hull: 1}
    dice: {Hunter: {broadside: [3, 3]}, Quarry: {founder: [1]}}
    expect: {ships: {Hunter: {hull: 8}, Quarry: {status: struck}}}

  - name: a house rule can keep a ship from replying
    special_rules: |
      rule surprised:
          for form-line-of-battle
          forbid fire_out_of_turn when round == 1:
              because "she is not cleared for action"
    dice: {Hunter: {broadside: [1, 6]}}
    expect: {ships: {Quarry: {fired: []}}}

  - name: nobody fires on the command card
    cards: [command]
    phases: [card, firing, return-fire]
    expect: {ships: {Hunter: {fired: []}, Quarry: {fired: []}}}
