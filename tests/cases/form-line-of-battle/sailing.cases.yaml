ruleset: form-line-of-battle
defaults:
  phases: [movement]
  ships:
    - {name: Hunter, side: blue, type: fifth-rate, at: [50, 50], heading: 90}
    - {name: Quarry, side: red, type: fifth-rate, at: [150, 100], heading: 90}

cases:
  - name: a ship sails what she throws
    dice: {Hunter: {way: [2, 3, 4]}}
    expect: {ships: {Hunter: {at: [59, 50], attitude: reaching}}}

  - name: or half of it, rounding up
    orders: {Hunter: {move: {turn: 0, distance: 5}}}
    dice: {Hunter: {way: [2, 3, 4]}}
    expect: {ships: {Hunter: {at: [55, 50]}}}

  - name: but no less
    orders: {Hunter: {move: {turn: 0, distance: 4}}}
    dice: {Hunter: {way: [2, 3, 4]}}
    expect: {refused: Hunter}

  - name: she turns evenly along her course
    orders: {Hunter: {move: {turn: 90, distance: 9}}}
    dice: {Hunter: {way: [2, 3, 4]}}
    expect: {ships: {Hunter: {at: [55.7, 55.7], heading: 180}}}

  - name: she needs way to turn
    orders: {Hunter: {move: {turn: 90, distance: 5}}}
    dice: {Hunter: {way: [2, 3, 4]}}
    expect: {refused: Hunter}

  - name: her least turn needs next to none
    ships:
      - {name: Hunter, side: blue, type: fifth-rate, at: [50, 50], heading: 60}
      - {name: Quarry, side: red, type: fifth-rate, at: [150, 100], heading: 90}
    orders: {Hunter: {move: {turn: 15, distance: 1}}}
    dice: {Hunter: {way: [1, 1]}}
    expect: {ships: {Hunter: {heading: 75}}}

  - name: a first rate is less handy than a frigate
    ships:
      - {name: Hunter, side: blue, type: first-rate, at: [50, 50], heading: 90}
      - {name: Quarry, side: red, type: fifth-rate, at: [150, 100], heading: 90}
    orders: {Hunter: {move: {turn: 60, distance: 18}}}
    dice: {Hunter: {way: [6, 6, 6]}}
    expect: {refused: Hunter}

  - name: only the phasing side moves
    cards: [red]
    phases: [card, movement]
    dice: {Quarry: {way: [1, 1, 1]}}
    expect: {ships: {Hunter: {at: [50, 50]}, Quarry: {at: [153, 100]}}}

  - name: a fore-and-aft vessel may steer at (BT)
    ships:
      - {name: Hunter, side: blue, type: schooner, at: [50, 50], heading: 60}
      - {name: Quarry, side: red, type: fifth-rate, at: [150, 100], heading: 90}
    orders: {Hunter: {move: {turn: -15, distance: 6}}}
    dice: {Hunter: {way: [3, 3]}}
    expect: {ships: {Hunter: {attitude: close-beating}}}

  - name: a square-rigger may not
    ships:
      - {name: Hunter, side: blue, type: fifth-rate, at: [50, 50], heading: 60}
      - {name: Quarry, side: red, type: fifth-rate, at: [150, 100], heading: 90}
    orders: {Hunter: {move: {turn: -15, distance: 6}}}
    dice: {Hunter: {way: [3, 3]}}
    expect: {refused: Hunter}

  - name: a tack must begin from beating
    orders: {Hunter: {move: tack}}
    expect: {refused: Hunter}

  - name: its first phase brings her head to wind
    ships:
      - {name: Hunter, side: blue, type: fifth-rate, at: [50, 50], heading: 60}
      - {name: Quarry, side: red, type: fifth-rate, at: [150, 100], heading: 90}
    orders: {Hunter: {move: tack}}
    dice: {Hunter: {way: [1, 1]}}
    expect: {ships: {Hunter: {heading: 0, at: [50, 50], in_irons: false}}}

  - name: its second leaves her beating on the other tack
    rounds: 2
    ships:
      - {name: Hunter, side: blue, type: fifth-rate, at: [50, 50], heading: 60}
      - {name: Quarry, side: red, type: fifth-rate, at: [150, 100], heading: 90}
    orders: {Hunter: {move: tack}}
    dice: {Hunter: {way: [1, 1], irons: [5]}}
    expect: {ships: {Hunter: {heading: 300, attitude: beating}}}

  - name: unless she goes into irons, and drifts
    rounds: 2
    ships:
      - {name: Hunter, side: blue, type: fifth-rate, at: [50, 50], heading: 60}
      - {name: Quarry, side: red, type: fifth-rate, at: [150, 100], heading: 90}
    orders: {Hunter: {move: tack}}
    dice: {Hunter: {way: [1, 1], irons: [6], drift: [3]}}
    expect: {ships: {Hunter: {heading: 0, in_irons: true, at: [50, 53]}}}

  - name: she rolls again to get out of irons
    rounds: 3
    ships:
      - {name: Hunter, side: blue, type: fifth-rate, at: [50, 50], heading: 60}
      - {name: Quarry, side: red, type: fifth-rate, at: [150, 100], heading: 90}
    orders: {Hunter: {move: tack}}
    dice: {Hunter: {way: [1, 1], irons: [6, 1], drift: [3]}}
    expect: {ships: {Hunter: {heading: 300, in_irons: false}}}

  - name: lost masts add two to the roll for irons
    ships:
      - {name: Hunter, side: blue, type: fifth-rate, at: [50, 50], heading: 0, masts_lost: 1}
      - {name: Quarry, side: red, type: fifth-rate, at: [150, 100], heading: 90}
    dice: {Hunter: {irons: [4], drift: [1]}}
    expect: {ships: {Hunter: {in_irons: true}}}

  - name: without the amendment, a schooner rolls for irons too
    ships:
      - {name: Hunter, side: blue, type: schooner, at: [50, 50], heading: 0}
      - {name: Quarry, side: red, type: fifth-rate, at: [150, 100], heading: 90}
    dice: {Hunter: {irons: [5], drift: [1]}}
    expect: {ships: {Hunter: {in_irons: true}}}

  - name: each lost mast halves her speed
    ships:
      - {name: Hunter, side: blue, type: fifth-rate, at: [50, 50], heading: 90, masts_lost: 2}
      - {name: Quarry, side: red, type: fifth-rate, at: [150, 100], heading: 90}
    dice: {Hunter: {way: [4, 4, 4]}}
    expect: {ships: {Hunter: {at: [53, 50]}}}

  - name: with none standing she drifts
    ships:
      - {name: Hunter, side: blue, type: fifth-rate, at: [50, 50], heading: 90, masts_lost: 3}
      - {name: Quarry, side: red, type: fifth-rate, at: [150, 100], heading: 90}
    dice: {Hunter: {drift: [4]}}
    expect: {ships: {Hunter: {at: [50, 54]}}}

  - name: a ship that heaves to drifts
    orders: {Hunter: {move: heave-to}}
    dice: {Hunter: {way: [1, 1, 1], drift: [2]}}
    expect: {ships: {Hunter: {at: [50, 52]}}}

  - name: one that anchors swings head to wind where she is
    orders: {Hunter: {move: anchor}}
    dice: {Hunter: {way: [1, 1, 1]}}
    expect: {ships: {Hunter: {at: [50, 50], heading: 0, anchored: true}}}

  - name: and throws no dice until she has weighed
    ships:
      - {name: Hunter, side: blue, type: fifth-rate, at: [50, 50], heading: 90, anchored: true}
      - {name: Quarry, side: red, type: fifth-rate, at: [150, 100], heading: 90}
    orders: {Hunter: {move: weigh}}
    expect: {ships: {Hunter: {at: [50, 50], anchored: false}}}

  - name: friends that are fouled drift a d6 together
    ships:
      - {name: Hunter, side: blue, type: fifth-rate, at: [50, 50], heading: 90}
      - {name: Consort, side: blue, type: fifth-rate, at: [50, 53], heading: 90, locked_with: [Hunter]}
      - {name: Quarry, side: red, type: fifth-rate, at: [150, 100], heading: 90}
    dice: {Hunter: {drift: [5]}}
    expect: {ships: {Hunter: {at: [50, 55]}, Consort: {at: [50, 58]}}}

  - name: running into a ship may foul her
    ships:
      - {name: Hunter, side: blue, type: fifth-rate, at: [50, 50], heading: 90}
      - {name: Quarry, side: red, type: fifth-rate, at: [60, 50], heading: 180}
    orders: {Hunter: {move: {turn: 0, distance: 12}}}
    dice: {Hunter: {way: [4, 4, 4], foul: [4]}}
    expect: {ships: {Hunter: {at: [56, 50], locked_with: [Quarry]}}}

  - name: one that lies touching another cannot sail through her
    ships:
      - {name: Hunter, side: blue, type: fifth-rate, at: [50, 50], heading: 90}
      - {name: Quarry, side: red, type: fifth-rate, at: [54, 50], heading: 180}
    orders: {Hunter: {move: {turn: 0, distance: 12}}}
    dice: {Hunter: {way: [4, 4, 4], foul: [3]}}
    expect: {ships: {Hunter: {at: [50, 50], locked_with: []}}}

  - name: but can turn away from her side
    ships:
      - {name: Hunter, side: blue, type: fifth-rate, at: [50, 50], heading: 90}
      - {name: Quarry, side: red, type: fifth-rate, at: [50, 48], heading: 90}
    orders: {Hunter: {move: {turn: 45, distance: 12}}}
    dice: {Hunter: {way: [4, 4, 4]}}
    expect: {ships: {Hunter: {heading: 135, locked_with: []}}}

  - name: a frigate grounds on a shoal
    map: {terrain: [{kind: shoal, outline: [[56, 40], [70, 58]]}]}
    orders: {Hunter: {move: {turn: 0, distance: 9}}}
    dice: {Hunter: {way: [3, 3, 3]}}
    expect: {ships: {Hunter: {aground: true, at: [53, 50]}}}

  - name: a schooner sails over it
    map: {terrain: [{kind: shoal, outline: [[56, 40], [70, 58]]}]}
    ships:
      - {name: Hunter, side: blue, type: schooner, at: [50, 50], heading: 90}
      - {name: Quarry, side: red, type: fifth-rate, at: [150, 100], heading: 90}
    dice: {Hunter: {way: [3, 3, 3]}}
    expect: {ships: {Hunter: {aground: false, at: [59, 50]}}}

  - name: a ship stops at the table's edge
    ships:
      - {name: Hunter, side: blue, type: fifth-rate, at: [176, 50], heading: 90}
      - {name: Quarry, side: red, type: fifth-rate, at: [150, 100], heading: 90}
    orders: {Hunter: {move: {turn: 0, distance: 9}}}
    dice: {Hunter: {way: [3, 3, 3]}}
    expect: {ships: {Hunter: {at: [180, 50], status: fighting}}}

  - name: near it she may leave the battle
    ships:
      - {name: Hunter, side: blue, type: fifth-rate, at: [176, 50], heading: 90}
      - {name: Quarry, side: red, type: fifth-rate, at: [150, 100], heading: 90}
    orders: {Hunter: {move: withdraw}}
    dice: {Hunter: {way: [3, 3, 3]}}
    expect: {ships: {Hunter: {status: withdrawn}}}

  - name: but not from the open table
    orders: {Hunter: {move: withdraw}}
    expect: {refused: Hunter}

  - name: oars can back a gunboat
    ships:
      - {name: Hunter, side: blue, type: gunboat, at: [50, 50], heading: 90}
      - {name: Quarry, side: red, type: fifth-rate, at: [150, 100], heading: 90}
    orders: {Hunter: {move: {turn: 0, distance: -3}}}
    dice: {Hunter: {way: [3, 3]}}
    expect: {ships: {Hunter: {at: [47, 50]}}}
