ruleset: ship-of-the-line
defaults:
  rules: [legendary-captain]

cases:
  - name: he rolls one die again, and must keep it
    ships:
      - {name: Hunter, side: blue, hull: sixth-rate, at: [4, 5], facing: north, officers: [captain]}
      - {name: Quarry, side: red, hull: sixth-rate, at: [6, 5], facing: north}
    phases: [firing]
    orders: {Hunter: {fire: [{arc: starboard, target: Quarry, dice: 2}], reroll: 3}}
    dice: {Hunter: {gun: [1, 3, 1]}}
    expect: {ships: {Quarry: {damage: 0}}}

  - name: once in a round, and again in the next
    rounds: 2
    ships:
      - {name: Hunter, side: blue, hull: sixth-rate, at: [4, 5], facing: north, officers: [captain]}
      - {name: Quarry, side: red, hull: sixth-rate, at: [6, 5], facing: north}
      - {name: Other, side: red, hull: cutter, at: [2, 5], facing: north}
    phases: [firing]
    orders: {Hunter: {fire: [{target: Quarry, dice: 1}, {target: Other, dice: 1}], reroll: 1}}
    dice: {Hunter: {gun: [1, 2, 1, 1, 3, 1]}, Quarry: {damage: [1, 2]}}
    expect: {ships: {Quarry: {damage: 2}, Other: {damage: 0}}}

  - name: a boarding die can be rolled again
    ships:
      - {name: Hunter, side: blue, hull: cutter, at: [5, 5], facing: north, officers: [captain]}
      - {name: Quarry, side: red, hull: cutter, at: [5, 5], facing: east}
    phases: [grappling, boarding]
    orders: {Hunter: {grapple: Quarry, reroll: 1}}
    dice: {Hunter: {boarding: [1, 1, 6]}, Quarry: {boarding: [1, 2]}}
    expect: {ships: {Quarry: {status: captured}}}

  - name: his side keeps the better of two dice for the weather gauge
    ships:
      - {name: Hunter, side: blue, hull: sixth-rate, officers: [captain]}
      - {name: Quarry, side: red, hull: sixth-rate}
    phases: []
    dice: {game: {weather-gauge: [1, 5, 4]}}
    expect: {weather_gauge: blue}
