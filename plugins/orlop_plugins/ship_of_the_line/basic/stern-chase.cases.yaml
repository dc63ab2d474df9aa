ruleset: ship-of-the-line
defaults:
  rules: [stern-chase]

cases:
  - name: a chaser learns how the chased ship will face
    ships:
      - {name: Hunter, side: blue, hull: sixth-rate, at: [4, 6], facing: north}
      - {name: Quarry, side: red, hull: sixth-rate, at: [4, 5], facing: north}
    phases: [order]
    orders: {Quarry: {maneuver: 2}}
    expect: {log: ["Hunter is chasing Quarry, who will end her move facing west."]}
