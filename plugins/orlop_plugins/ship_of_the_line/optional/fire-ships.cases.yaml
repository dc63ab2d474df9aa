ruleset: ship-of-the-line
defaults:
  rules: [fire-ships]

cases:
  - name: she goes one square across the wind, and none into it
    ships:
      - {name: Brander, side: blue, hull: fire-ship, at: [5, 2], facing: east, released: true}
      - {name: Other, side: blue, hull: fire-ship, at: [2, 6], facing: north, released: true}
      - {name: Tender, side: blue, hull: cutter, at: [1, 10], facing: north}
      - {name: Quarry, side: red, hull: cutter, at: [10, 10], facing: north}
    phases: [move]
    expect: {ships: {Brander: {at: [6, 2]}, Other: {at: [2, 6]}}}

  - name: she is harmless until she is released
    ships:
      - {name: Brander, side: blue, hull: fire-ship, at: [5, 2], facing: south}
      - {name: Tender, side: blue, hull: cutter, at: [1, 10], facing: north}
      - {name: Quarry, side: red, hull: sixth-rate, at: [5, 3], facing: north}
    phases: [move]
    expect: {ships: {Brander: {at: [5, 2]}, Quarry: {damage: 0}}}

  - name: she spares her tug in the round she is released, and not in the next
    rounds: 2
    ships:
      - {name: Hunter, side: blue, hull: sixth-rate, at: [5, 5], facing: north}
      - {name: Brander, side: blue, hull: fire-ship, at: [5, 5], facing: north, towed_by: Hunter}
      - {name: Quarry, side: red, hull: cutter, at: [10, 10], facing: north}
    phases: [order, move]
    orders: {Brander: {release: true}}
    dice: {Hunter: {flames: [1, 2], damage: [1, 2, 3]}}
    expect: {ships: {Hunter: {damage: 3, towing: none}}}

  - name: a ship in her square takes 2d6 only, and can fend her off
    ships:
      - {name: Brander, side: blue, hull: fire-ship, at: [5, 2], facing: south, released: true}
      - {name: Tender, side: blue, hull: cutter, at: [1, 10], facing: north}
      - {name: Quarry, side: red, hull: sixth-rate, at: [5, 4], facing: north}
    phases: [move]
    orders: {Quarry: {fend_off: port}}
    dice: {Quarry: {flames: [1, 1], damage: [1, 2]}}
    expect: {ships: {Quarry: {damage: 2}, Brander: {facing: east}}}

  - name: aground, she burns on
    rules: [fire-ships, shallows]
    map: {shallows: [[5, 3]]}
    rounds: 2
    ships:
      - {name: Brander, side: blue, hull: fire-ship, at: [5, 2], facing: south, released: true}
      - {name: Tender, side: blue, hull: cutter, at: [1, 10], facing: north}
      - {name: Quarry, side: red, hull: sixth-rate, at: [6, 3], facing: north}
    phases: [move]
    dice: {Quarry: {flames: [1, 1], damage: [1, 2]}}
    expect: {ships: {Brander: {status: aground}, Quarry: {damage: 2}}}

  - name: through a harbour she is wrecked on the coast, for no points
    rules: [fire-ships, coastline, harbours]
    map: {coastline: [south], harbours: [[5, 10]]}
    ships:
      - {name: Brander, side: blue, hull: fire-ship, at: [5, 9], facing: south, released: true}
      - {name: Tender, side: blue, hull: cutter, at: [1, 1], facing: north}
      - {name: Quarry, side: red, hull: sixth-rate, at: [9, 2], facing: north}
    phases: [move]
    expect: {ships: {Brander: {status: sunk}}, score: {red: 0}}

  - name: enough damage sinks her, with no damage dice, for her points
    params: {fire-ships.strength: 4}
    ships:
      - {name: Brander, side: blue, hull: fire-ship, at: [4, 5], facing: south, released: true}
      - {name: Tender, side: blue, hull: cutter, at: [1, 10], facing: north}
      - {name: Quarry, side: red, hull: sixth-rate, at: [6, 5], facing: north}
    phases: [firing, sinking]
    orders: {Quarry: {fire: [{arc: port, target: Brander, dice: 2}]}}
    dice: {Quarry: {gun: [4, 4]}}
    expect: {ships: {Brander: {status: sunk}}, score: {red: 10}}

  - name: she cannot be grappled
    ships:
      - {name: Brander, side: blue, hull: fire-ship, at: [5, 5], facing: south}
      - {name: Tender, side: blue, hull: cutter, at: [1, 10], facing: north}
      - {name: Quarry, side: red, hull: sixth-rate, at: [5, 5], facing: north}
    phases: [grappling]
    orders: {Quarry: {grapple: Brander}}
    expect: {refused: Quarry}

  - name: she counts as a sloop, so a gunboat cannot tow her
    ships:
      - {name: Hunter, side: blue, hull: gunboat, at: [4, 5], facing: north}
      - {name: Brander, side: blue, hull: fire-ship, at: [4, 5], facing: south}
      - {name: Quarry, side: red, hull: cutter, at: [10, 10], facing: north}
    phases: [order, move]
    orders: {Hunter: {tow: Brander}}
    expect: {refused: Hunter}

  - name: an unready fire ship cannot be released
    rules: [fire-ships, readiness]
    ships:
      - {name: Brander, side: blue, hull: fire-ship, at: [5, 2], facing: south, unready: true}
      - {name: Quarry, side: red, hull: sloop, at: [9, 9], facing: north}
    phases: []
    orders: {Brander: {release: true}}
    dice: {Brander: {readiness: [1]}}
    expect: {refused: Brander}

  - name: one left burning aground is no prize
    ships:
      - {name: Brander, side: blue, hull: fire-ship, at: [5, 2], facing: south, released: true, status: aground}
      - {name: Quarry, side: red, hull: sloop, at: [9, 9], facing: north}
    expect: {tactical_victor: red, score: {red: 0}}
