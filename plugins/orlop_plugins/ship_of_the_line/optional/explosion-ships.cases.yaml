ruleset: ship-of-the-line
defaults:
  rules: [explosion-ships]

cases:
  - name: she does no harm to a neighbour
    ships:
      - {name: Infernal, side: blue, hull: explosion-ship, at: [5, 2], facing: south, released: true}
      - {name: Tender, side: blue, hull: cutter, at: [1, 10], facing: north}
      - {name: Quarry, side: red, hull: sixth-rate, at: [6, 4], facing: north}
    phases: [move]
    expect: {ships: {Infernal: {status: afloat}, Quarry: {damage: 0}}}

  - name: a ship in her square sets her off, and the blast halves with the range
    rules: [explosion-ships, booms]
    ships:
      - {name: Infernal, side: blue, hull: explosion-ship, at: [5, 2], facing: south, released: true}
      - {name: Tender, side: blue, hull: cutter, at: [1, 10], facing: north}
      - {name: Quarry, side: red, hull: first-rate, at: [5, 4], facing: north}
      - {name: One, side: red, hull: boom, at: [6, 4]}
      - {name: Two, side: red, hull: boom, at: [6, 5]}
      - {name: Three, side: red, hull: boom, at: [8, 4]}
      - {name: Four, side: red, hull: boom, at: [9, 4]}
    phases: [move]
    dice:
      Quarry: {blast: [1, 1, 1, 1, 1, 1, 1, 1], damage: [1, 2, 3, 4, 5, 6, 7, 8]}
      One: {blast: [1, 1, 1, 1]}
      Two: {blast: [1, 1]}
      Three: {blast: [1]}
    expect:
      ships: {Quarry: {damage: 8}, One: {damage: 4}, Two: {damage: 2}, Three: {damage: 1}, Four: {damage: 0}}
      score: {red: 0}

  - name: a coast sets her off, from her last square on the map
    rules: [explosion-ships, coastline]
    map: {coastline: [south], steep_coasts: [south]}
    ships:
      - {name: Infernal, side: blue, hull: explosion-ship, at: [5, 9], facing: south, released: true}
      - {name: Tender, side: blue, hull: cutter, at: [1, 1], facing: north}
      - {name: Quarry, side: red, hull: sixth-rate, at: [5, 7], facing: north}
    phases: [move]
    dice: {Quarry: {blast: [1], damage: [1]}}
    expect: {ships: {Infernal: {status: sunk}, Quarry: {damage: 1}}}

  - name: so does an island
    rules: [explosion-ships, islands]
    map: {steep_islands: [[5, 3]]}
    ships:
      - {name: Infernal, side: blue, hull: explosion-ship, at: [5, 2], facing: south, released: true}
      - {name: Tender, side: blue, hull: cutter, at: [1, 10], facing: north}
      - {name: Quarry, side: red, hull: sixth-rate, at: [8, 3], facing: north}
    phases: [move]
    dice: {Quarry: {blast: [1], damage: [1]}}
    expect: {ships: {Quarry: {damage: 1}}}

  - name: six damage in a round sets her off, and she sets off another
    ships:
      - {name: Infernal, side: blue, hull: explosion-ship, at: [3, 5], facing: north, released: true}
      - {name: Second, side: blue, hull: explosion-ship, at: [2, 5], facing: north, released: true}
      - {name: Tender, side: blue, hull: cutter, at: [10, 10], facing: north}
      - {name: Quarry, side: red, hull: sixth-rate, at: [6, 5], facing: north}
    phases: [firing]
    orders: {Quarry: {fire: [{arc: port, target: Infernal, dice: 3}]}}
    dice: {Quarry: {gun: [6, 6, 6], blast: [1], damage: [1]}, Second: {blast: [1, 1, 2, 2]}}
    expect: {ships: {Infernal: {status: sunk}, Second: {status: sunk}, Quarry: {damage: 1}}}

  - name: five in each of two rounds does not
    rounds: 2
    ships:
      - {name: Infernal, side: blue, hull: explosion-ship, at: [3, 5], facing: north, released: true}
      - {name: Tender, side: blue, hull: cutter, at: [1, 10], facing: north}
      - {name: Quarry, side: red, hull: sixth-rate, at: [6, 5], facing: north}
    phases: [firing]
    orders: {Quarry: {fire: [{arc: port, target: Infernal, dice: 3}]}}
    dice: {Quarry: {gun: [6, 6, 3, 6, 6, 3]}}
    expect: {ships: {Infernal: {status: afloat, damage: 10}}}
