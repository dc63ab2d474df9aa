ruleset: ship-of-the-line
defaults:
  rules: [carronades]

cases:
  - name: a carronade that reaches twice the range does four damage, and costs nothing
    ships:
      - {name: Hunter, side: blue, hull: sixth-rate, at: [4, 5], facing: north, carronades: {starboard: 2}}
      - {name: Quarry, side: red, hull: sixth-rate, at: [5, 5], facing: north}
    phases: [firing]
    orders: {Hunter: {fire: [{arc: starboard, target: Quarry, dice: 0, carronades: 1}]}}
    dice: {Hunter: {carronade: [2]}, Quarry: {damage: [1, 2, 3, 4]}}
    expect: {ships: {Quarry: {damage: 4}, Hunter: {cost: 10}}}

  - name: carronades take the place of long guns
    ships:
      - {name: Hunter, side: blue, hull: sixth-rate, at: [4, 5], facing: north, carronades: {starboard: 2}}
      - {name: Quarry, side: red, hull: sixth-rate, at: [6, 5], facing: north}
    phases: [firing]
    orders: {Hunter: {fire: [{arc: starboard, target: Quarry, dice: 3}]}}
    expect: {refused: Hunter}

  - name: long guns are lost first
    ships:
      - {name: Hunter, side: blue, hull: sixth-rate, at: [4, 5], facing: north}
      - {name: Quarry, side: red, hull: sixth-rate, at: [6, 5], facing: north, carronades: {port: 3}}
    phases: [firing]
    orders: {Hunter: {fire: [{arc: starboard, target: Quarry, dice: 1}]}}
    dice: {Hunter: {gun: [4]}, Quarry: {damage: [20, 20]}}
    expect: {ships: {Quarry: {guns: {port: 2}, carronades: {port: 2}}}}

  - name: unless the defender would rather lose a carronade
    ships:
      - {name: Hunter, side: blue, hull: sixth-rate, at: [4, 5], facing: north}
      - {name: Quarry, side: red, hull: sixth-rate, at: [6, 5], facing: north, carronades: {port: 3}}
    phases: [firing]
    orders:
      Hunter: {fire: [{arc: starboard, target: Quarry, dice: 1}]}
      Quarry: {lose_gun: carronade}
    dice: {Hunter: {gun: [2]}, Quarry: {damage: [20]}}
    expect: {ships: {Quarry: {guns: {port: 3}, carronades: {port: 2}}}}

  - name: carronades board as d3s, after the long guns
    ships:
      - {name: Hunter, side: blue, hull: cutter, at: [5, 5], facing: north, carronades: {port: 1}}
      - {name: Quarry, side: red, hull: cutter, at: [5, 5], facing: east}
    phases: [grappling, boarding]
    orders: {Hunter: {grapple: Quarry}}
    dice: {Hunter: {boarding: [6, 3]}, Quarry: {boarding: [3, 3]}}
    expect: {log: ["Hunter's boarders roll 6 3: 9 in all."]}

  - name: a lost carronade is repaired as a carronade
    rules: [carronades, legendary-boatswain]
    rounds: 2
    ships:
      - {name: Hunter, side: blue, hull: sixth-rate, at: [4, 5], facing: north}
      - {name: Quarry, side: red, hull: sixth-rate, at: [6, 5], facing: north, carronades: {port: 4}, officers: [boatswain]}
    phases: [firing]
    orders: {Hunter: {fire: [{arc: starboard, target: Quarry, dice: 1}]}}
    dice: {Hunter: {gun: [2, 1]}, Quarry: {damage: [20], repair: [1, 6]}}
    expect: {ships: {Quarry: {guns: {port: 4}, carronades: {port: 4}}}}

  - name: in strong winds the firer chooses which dice stay shut
    rules: [carronades, strong-winds]
    ships:
      - {name: Hunter, side: blue, hull: third-rate, at: [4, 5], facing: north, carronades: {starboard: 6}}
      - {name: Quarry, side: red, hull: sixth-rate, at: [9, 5], facing: north}
    phases: [firing]
    orders: {Hunter: {fire: [{arc: starboard, target: Quarry, dice: 0, carronades: 6}]}}
    dice: {Hunter: {carronade: [1, 1, 1, 1, 1, 1]}}
    expect: {ships: {Quarry: {damage: 0}}}
