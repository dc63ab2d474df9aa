ruleset: ship-of-the-line
defaults:
  rules: [towing]

cases:
  - name: a tow follows her tug, who keeps to three maneuvers even before the wind
    ships:
      - {name: Hunter, side: blue, hull: sixth-rate, at: [4, 5], facing: south}
      - {name: Load, side: blue, hull: sloop, at: [4, 5], facing: south, towed_by: Hunter}
      - {name: Quarry, side: red, hull: cutter, at: [10, 10], facing: north}
    phases: [order, move]
    orders: {Hunter: {maneuver: 2}}
    expect: {ships: {Hunter: {maneuvers: [1, 2, 3]}, Load: {at: [5, 5], facing: east, maneuvers: []}}}

  - name: a tow begins in a shared square, and takes effect next round
    rounds: 2
    ships:
      - {name: Hunter, side: blue, hull: sixth-rate, at: [4, 6], facing: north}
      - {name: Load, side: blue, hull: sloop, at: [4, 5], facing: east}
      - {name: Quarry, side: red, hull: cutter, at: [10, 10], facing: north}
    phases: [order, move]
    orders: {Hunter: {maneuver: 1, tow: Load}}
    expect: {ships: {Load: {at: [4, 4], facing: north, towed_by: Hunter}}}

  - name: a prize can be towed, even in a current
    rules: [towing, currents]
    current: east
    ships:
      - {name: Hunter, side: blue, hull: sixth-rate, at: [4, 5], facing: north}
      - {name: Load, side: red, hull: sloop, at: [4, 5], facing: north, status: captured, towed_by: Hunter}
      - {name: Quarry, side: red, hull: sixth-rate, at: [8, 8], facing: north}
    phases: [order, move]
    orders: {Hunter: {maneuver: 1}}
    expect: {ships: {Load: {at: [5, 4], towed_by: Hunter}}}

  - name: a larger ship cannot be
    ships:
      - {name: Hunter, side: blue, hull: sixth-rate, at: [4, 5], facing: north}
      - {name: Load, side: blue, hull: small-fifth-rate, at: [4, 5], facing: north}
      - {name: Quarry, side: red, hull: cutter, at: [10, 10], facing: north}
    phases: [order, move]
    orders: {Hunter: {tow: Load}}
    expect: {refused: Hunter}

  - name: nor can an enemy
    ships:
      - {name: Hunter, side: blue, hull: sixth-rate, at: [4, 5], facing: north}
      - {name: Load, side: red, hull: sloop, at: [4, 5], facing: north}
    phases: [order, move]
    orders: {Hunter: {tow: Load}}
    expect: {refused: Hunter}

  - name: a ship tows or is towed, never both
    ships:
      - {name: Hunter, side: blue, hull: sixth-rate, at: [4, 5], facing: north}
      - {name: Load, side: blue, hull: sloop, at: [4, 5], facing: north, towed_by: Hunter}
      - {name: Boat, side: blue, hull: cutter, at: [4, 4], facing: north}
      - {name: Quarry, side: red, hull: cutter, at: [10, 10], facing: north}
    phases: [order, move]
    orders: {Hunter: {maneuver: 1}, Load: {tow: Boat}}
    expect: {refused: Load}

  - name: a tow can be cast off
    ships:
      - {name: Hunter, side: blue, hull: sixth-rate, at: [4, 5], facing: north}
      - {name: Load, side: blue, hull: sloop, at: [4, 5], facing: north, towed_by: Hunter}
      - {name: Quarry, side: red, hull: cutter, at: [10, 10], facing: north}
    phases: [order, move]
    orders: {Hunter: {cast_off: true, maneuver: 1}}
    expect: {ships: {Load: {at: [4, 5], towed_by: none}}}

  - name: a tug takes her tow off the map with her
    ships:
      - {name: Hunter, side: blue, hull: sixth-rate, at: [4, 1], facing: north}
      - {name: Load, side: blue, hull: sloop, at: [4, 1], facing: north, towed_by: Hunter}
      - {name: Quarry, side: red, hull: cutter, at: [10, 10], facing: north}
    phases: [order, move]
    orders: {Hunter: {maneuver: 1}}
    expect: {ships: {Load: {status: escaped}}}

  - name: a tow parts when the tug is lost
    ships:
      - {name: Hunter, side: blue, hull: sixth-rate, at: [4, 5], facing: north}
      - {name: Load, side: blue, hull: sloop, at: [4, 5], facing: north, towed_by: Hunter}
      - {name: Quarry, side: red, hull: cutter, at: [10, 10], facing: north}
    phases: [surrender]
    orders: {Hunter: {surrender: true}}
    expect: {ships: {Load: {towed_by: none}}}

  - name: an enemy arriving upwind does not stop a tow from beginning
    rules: [towing, wind-shadows]
    ships:
      - {name: Hunter, side: blue, hull: sixth-rate, at: [4, 5], facing: north}
      - {name: Load, side: blue, hull: sloop, at: [4, 5], facing: north}
      - {name: Quarry, side: red, hull: sloop, at: [4, 3], facing: south}
    phases: [order, move]
    orders: {Hunter: {tow: Load}, Quarry: {maneuver: 1}}
    expect: {ships: {Load: {towed_by: Hunter}}}
