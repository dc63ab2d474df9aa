ruleset: ship-of-the-line
defaults:
  rules: [prize-money]

cases:
  - name: half the lead is shared among the winning players
    ships:
      - {name: Hunter, side: blue, hull: sixth-rate, at: [4, 5], facing: north, player: Ann}
      - {name: Consort, side: blue, hull: sloop, at: [1, 1], facing: north, player: Bob}
      - {name: Tender, side: blue, hull: gunboat, at: [2, 2], facing: north, player: Bob}
      - {name: Quarry, side: red, hull: first-rate, at: [6, 5], facing: north}
    orders: {Quarry: {surrender: true}, Tender: {surrender: true}}
    expect: {score: {blue: 48, red: 8}, purses: {Ann: 10, Bob: 10, red: 0}}

  - name: a draw pays nothing
    round_limit: 1
    ships:
      - {name: Hunter, side: blue, hull: sixth-rate, at: [4, 5], facing: north}
      - {name: Quarry, side: red, hull: sixth-rate, at: [6, 5], facing: north}
    expect: {purses: {blue: 0, red: 0}}

  - name: between battles it buys a better crew and officers
    rules: [advanced]
    in_campaign: true
    ships:
      - {name: Hunter, side: blue, hull: sixth-rate, at: [4, 5], facing: north}
      - {name: Quarry, side: red, hull: first-rate, at: [6, 5], facing: north}
    orders: {Quarry: {surrender: true}, Hunter: {train: veteran, hire: [gunner, surgeon]}}
    expect: {ships: {Hunter: {crew: veteran, officers: [gunner, surgeon]}}, purses: {blue: 1.5}}

  - name: but no more than it can pay for
    rules: [advanced]
    in_campaign: true
    ships:
      - {name: Hunter, side: blue, hull: sixth-rate, at: [4, 5], facing: north}
      - {name: Quarry, side: red, hull: sloop, at: [6, 5], facing: north}
    orders: {Quarry: {surrender: true}, Hunter: {hire: gunner}}
    expect: {refused: Hunter}

  - name: and no second admiral
    rules: [advanced]
    in_campaign: true
    ships:
      - {name: Hunter, side: blue, hull: sixth-rate, at: [4, 5], facing: north}
      - {name: Flag, side: blue, hull: cutter, at: [1, 1], facing: north, officers: [admiral]}
      - {name: Quarry, side: red, hull: first-rate, at: [6, 5], facing: north}
    orders: {Quarry: {surrender: true}, Hunter: {hire: admiral}}
    expect: {refused: Hunter}
