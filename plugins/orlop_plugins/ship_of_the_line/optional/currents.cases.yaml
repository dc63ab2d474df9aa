ruleset: ship-of-the-line
defaults:
  rules: [currents]

cases:
  - name: it carries grappled ships together, without turning them
    current: east
    rounds: 2
    ships:
      - {name: Hunter, side: blue, hull: cutter, at: [5, 5], facing: north}
      - {name: Quarry, side: red, hull: cutter, at: [5, 5], facing: east}
    phases: [move, grappling]
    orders: {Hunter: {grapple: Quarry}}
    expect: {ships: {Hunter: {at: [7, 5], facing: north, grappled: [Quarry]}}}

  - name: it carries a battery, but not a fort or a ship aground
    rules: [currents, forts, floating-batteries]
    current: east
    ships:
      - {name: Hunter, side: blue, hull: sixth-rate, at: [4, 5], facing: north, status: aground}
      - {name: Hulk, side: red, hull: floating-battery, at: [6, 5], facing: north}
      - {name: Martello, side: red, hull: fort, at: [8, 8], guns: {all: 4}}
    phases: [move]
    expect: {ships: {Hunter: {at: [4, 5]}, Hulk: {at: [7, 5]}, Martello: {at: [8, 8]}}}

  - name: a grapple ends when it parts the ships
    current: east
    rounds: 2
    ships:
      - {name: Hunter, side: blue, hull: cutter, at: [5, 5], facing: north, status: aground}
      - {name: Quarry, side: red, hull: cutter, at: [4, 5], facing: east}
    phases: [move, grappling]
    orders: {Hunter: {grapple: Quarry}}
    expect: {ships: {Hunter: {grappled: []}}}
