ruleset: form-line-of-battle
defaults:
  cards: [command]
  phases: [card, command]
  ships:
    - {name: Hunter, side: blue, type: fifth-rate, at: [50, 50], heading: 90}
    - {name: Quarry, side: red, type: fifth-rate, at: [150, 100], heading: 90}

cases:
  - name: the deck has two cards for each side and the command card
    cards: []
    dice: {game: {card: [5]}}
    expect: {phasing: none}

  - name: a card that has been turned stays out until the deck is empty
    cards: []
    rounds: 3
    dice: {game: {card: [1, 1, 1]}}
    expect: {phasing: red}

  - name: nothing is repaired on a side's card
    cards: [blue]
    ships:
      - {name: Hunter, side: blue, type: fifth-rate, at: [50, 50], heading: 90, fires: 1}
      - {name: Quarry, side: red, type: fifth-rate, at: [150, 100], heading: 90}
    expect: {ships: {Hunter: {fires: 1}}}

  - name: a fire goes out on a 4
    ships:
      - {name: Hunter, side: blue, type: fifth-rate, at: [50, 50], heading: 90, fires: 1}
      - {name: Quarry, side: red, type: fifth-rate, at: [150, 100], heading: 90}
    dice: {Hunter: {fire: [4]}}
    expect: {ships: {Hunter: {fires: 0, hull: 8}}}

  - name: and otherwise does rating damage
    ships:
      - {name: Hunter, side: blue, type: fifth-rate, at: [50, 50], heading: 90, fires: 1}
      - {name: Quarry, side: red, type: fifth-rate, at: [150, 100], heading: 90}
    orders: {Hunter: {repair: none}}
    dice: {Hunter: {fire: [3]}}
    expect: {ships: {Hunter: {fires: 1, hull: 7, firepower: 7}}}

  - name: it is harder to fight with no crew parties
    ships:
      - {name: Hunter, side: blue, type: fifth-rate, at: [50, 50], heading: 90, fires: 1, crew_parties: 0}
      - {name: Quarry, side: red, type: fifth-rate, at: [150, 100], heading: 90}
    dice: {Hunter: {fire: [5]}}
    expect: {ships: {Hunter: {fires: 1}}}

  - name: mending her ratings uses up a crew party
    ships:
      - {name: Hunter, side: blue, type: fifth-rate, at: [50, 50], heading: 90, hull: 5}
      - {name: Quarry, side: red, type: fifth-rate, at: [150, 100], heading: 90}
    dice: {Hunter: {repair: [6]}}
    expect: {ships: {Hunter: {hull: 6, firepower: 6, crew_parties: 4}}}

  - name: so she cannot without one
    ships:
      - {name: Hunter, side: blue, type: fifth-rate, at: [50, 50], heading: 90, hull: 5, crew_parties: 0}
      - {name: Quarry, side: red, type: fifth-rate, at: [150, 100], heading: 90}
    orders: {Hunter: {repair: rating}}
    expect: {refused: Hunter}

  - name: a jury mast is rigged on a 5
    ships:
      - {name: Hunter, side: blue, type: fifth-rate, at: [50, 50], heading: 90, masts_lost: 2}
      - {name: Quarry, side: red, type: fifth-rate, at: [150, 100], heading: 90}
    dice: {Hunter: {repair: [5]}}
    expect: {ships: {Hunter: {masts_lost: 1}}}

  - name: a ship cuts free on a 4
    ships:
      - {name: Hunter, side: blue, type: fifth-rate, at: [50, 50], heading: 90}
      - {name: Quarry, side: red, type: fifth-rate, at: [50, 53], heading: 90, locked_with: [Hunter]}
    dice: {Hunter: {repair: [4]}}
    expect: {ships: {Hunter: {locked_with: []}, Quarry: {locked_with: []}}}

  - name: one that kedges off faces the way that she came
    map: {terrain: [{kind: shoal, outline: [[56, 40], [70, 58]]}]}
    cards: [blue, command]
    phases: [card, movement, command]
    rounds: 2
    orders: {Hunter: {move: {turn: 0, distance: 9}}}
    dice: {Hunter: {way: [3, 3, 3], repair: [4]}}
    expect: {ships: {Hunter: {aground: false, heading: 270}}}

  - name: a ship far from her flagship is out of command, and repairs worse
    ships:
      - {name: Hunter, side: blue, type: fifth-rate, at: [50, 50], heading: 90, masts_lost: 1}
      - {name: Flag, side: blue, type: fifth-rate, at: [101, 50], heading: 90, flagship: true}
      - {name: Quarry, side: red, type: fifth-rate, at: [150, 100], heading: 90}
    dice: {Hunter: {repair: [5]}}
    expect: {ships: {Hunter: {in_command: false, masts_lost: 1}}}

  - name: a crew party takes possession of a ship that has struck
    cards: [blue, command]
    phases: [card, firing, command]
    rounds: 2
    ships:
      - {name: Hunter, side: blue, type: fifth-rate, at: [50, 50], heading: 90}
      - {name: Quarry, side: red, type: fifth-rate, at: [50, 60], heading: 90, hull: 1}
      - {name: Chase, side: red, type: fifth-rate, at: [150, 100], heading: 90}
    dice: {Hunter: {broadside: [3, 3]}, Quarry: {founder: [1]}}
    expect: {ships: {Hunter: {crew_parties: 4}, Quarry: {status: captured}}, over: false}

  - name: but not of a wreck
    cards: [blue, command]
    phases: [card, firing, command]
    rounds: 2
    ships:
      - {name: Hunter, side: blue, type: fifth-rate, at: [50, 50], heading: 90}
      - {name: Quarry, side: red, type: fifth-rate, at: [50, 55], heading: 180}
      - {name: Chase, side: red, type: fifth-rate, at: [150, 100], heading: 90}
    dice: {Hunter: {broadside: [5, 1]}}
    expect: {ships: {Hunter: {crew_parties: 5}, Quarry: {status: struck}}}

  - name: a side that has lost three fifths of its points is beaten
    phases: [firing, command]
    ships:
      - {name: Hunter, side: blue, type: fifth-rate, at: [50, 50], heading: 90}
      - {name: Quarry, side: red, type: sixth-rate, at: [50, 60], heading: 90, hull: 1}
      - {name: Chase, side: red, type: brig, at: [150, 100], heading: 90}
    dice: {Hunter: {broadside: [3, 3]}, Quarry: {founder: [1]}}
    expect: {over: true, winner: blue}
