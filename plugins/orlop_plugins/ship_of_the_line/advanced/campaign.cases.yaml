ruleset: ship-of-the-line
defaults:
  rules: [campaign]

cases:
  - name: a prize is replaced without refits, but her officers can be bought back on credit
    rules: [advanced]
    in_campaign: true
    ships:
      - {name: Hunter, side: blue, hull: sixth-rate, at: [4, 5], facing: north}
      - {name: Quarry, side: red, hull: sixth-rate, at: [6, 5], facing: north, crew: veteran, officers: [gunner, surgeon], carronades: {port: 1}}
    orders: {Quarry: {surrender: true, buy_back: [false, true]}}
    expect:
      ships: {Quarry: {crew: regular, officers: [surgeon], carronades: {port: 0}}}
      purses: {red: -5}

  - name: officers go down with a ship that sinks
    rules: [advanced]
    in_campaign: true
    ships:
      - {name: Hunter, side: blue, hull: sixth-rate, at: [4, 5], facing: north}
      - {name: Quarry, side: red, hull: cutter, at: [6, 5], facing: north, officers: [gunner], guns: {port: 0, starboard: 0}}
    orders: {Quarry: {buy_back: true}}
    expect: {refused: Quarry}

  - name: a ship that gets away keeps everything
    rules: [advanced]
    in_campaign: true
    ships:
      - {name: Hunter, side: blue, hull: sixth-rate, at: [4, 5], facing: north}
      - {name: Quarry, side: red, hull: sixth-rate, at: [6, 1], facing: north, crew: veteran, officers: [gunner, surgeon], carronades: {port: 1}}
    orders: {Quarry: {maneuver: 1}}
    expect: {ships: {Quarry: {crew: veteran, officers: [gunner, surgeon], carronades: {port: 1}}}}
