ruleset: ship-of-the-line
defaults:
  rules: [bomb-vessels]

cases:
  - name: a mortar that rolls over the range misses, whatever its crew
    rules: [bomb-vessels, green-crew]
    ships:
      - {name: Volcano, side: blue, hull: bomb-vessel, at: [1, 5], facing: north, crew: green}
      - {name: Tender, side: blue, hull: cutter, at: [1, 1], facing: north}
      - {name: Quarry, side: red, hull: sixth-rate, at: [6, 5], facing: north}
    phases: [firing]
    orders: {Volcano: {fire: [{target: Quarry}]}}
    dice: {Volcano: {mortar: [3, 3]}}
    expect: {ships: {Quarry: {status: afloat}}}

  - name: it has no arc, and destroys what it hits
    ships:
      - {name: Volcano, side: blue, hull: bomb-vessel, at: [1, 5], facing: north}
      - {name: Tender, side: blue, hull: cutter, at: [1, 1], facing: north}
      - {name: Quarry, side: red, hull: sixth-rate, at: [3, 7], facing: north}
    phases: [firing]
    orders: {Volcano: {fire: [{target: Quarry}]}}
    dice: {Volcano: {mortar: [3, 1]}}
    expect: {ships: {Quarry: {status: sunk}}, score: {blue: 10}}

  - name: she has no gun dice, and floats until she has taken ten damage
    rounds: 2
    ships:
      - {name: Volcano, side: blue, hull: bomb-vessel, at: [1, 5], facing: north}
      - {name: Tender, side: blue, hull: cutter, at: [1, 1], facing: north}
      - {name: Quarry, side: red, hull: sixth-rate, at: [2, 5], facing: north}
    phases: [firing, sinking]
    orders: {Quarry: {fire: [{arc: port, target: Volcano, dice: 3}]}}
    dice: {Quarry: {gun: [6, 6, 6, 6, 6, 6]}}
    expect: {ships: {Volcano: {status: sunk, damage: 12}}}
