ruleset: ship-of-the-line
defaults:
  rules: [legendary-artillerist]

cases:
  - name: he rolls three dice, and keeps the two that hit
    rules: [legendary-artillerist, bomb-vessels]
    ships:
      - {name: Volcano, side: blue, hull: bomb-vessel, at: [1, 5], facing: north, officers: [artillerist]}
      - {name: Tender, side: blue, hull: cutter, at: [1, 1], facing: north}
      - {name: Quarry, side: red, hull: sixth-rate, at: [6, 5], facing: north}
    phases: [firing]
    orders: {Volcano: {fire: [{target: Quarry}]}}
    dice: {Volcano: {mortar: [4, 6, 1]}}
    expect: {ships: {Quarry: {status: sunk}}}

  - name: the choice is his
    rules: [legendary-artillerist, bomb-vessels]
    ships:
      - {name: Volcano, side: blue, hull: bomb-vessel, at: [1, 5], facing: north, officers: [artillerist]}
      - {name: Tender, side: blue, hull: cutter, at: [1, 1], facing: north}
      - {name: Quarry, side: red, hull: sixth-rate, at: [6, 5], facing: north}
    phases: [firing]
    orders: {Volcano: {fire: [{target: Quarry}], discard: 1}}
    dice: {Volcano: {mortar: [4, 6, 1]}}
    expect: {ships: {Quarry: {status: afloat}}}

  - name: a captain can roll one of the three again first
    rules: [legendary-artillerist, legendary-captain, bomb-vessels]
    ships:
      - {name: Volcano, side: blue, hull: bomb-vessel, at: [1, 5], facing: north, officers: [artillerist, captain]}
      - {name: Tender, side: blue, hull: cutter, at: [1, 1], facing: north}
      - {name: Quarry, side: red, hull: sixth-rate, at: [6, 5], facing: north}
    phases: [firing]
    orders: {Volcano: {fire: [{target: Quarry}], reroll: 6}}
    dice: {Volcano: {mortar: [4, 6, 6, 1]}}
    expect: {ships: {Quarry: {status: sunk}}}
