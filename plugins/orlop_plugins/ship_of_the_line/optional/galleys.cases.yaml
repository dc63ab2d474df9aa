ruleset: ship-of-the-line
defaults:
  rules: [galleys]

cases:
  - name: a galley has maneuvers 1 to 13 on any heading, and her model's guns
    ships:
      - {name: Hunter, side: blue, hull: medium-galley, at: [4, 5], facing: north}
      - {name: Quarry, side: red, hull: large-galley, at: [6, 5], facing: south}
    phases: []
    expect: {ships: {Hunter: {maneuvers: &oars [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13], gun_dice: 10}, Quarry: {maneuvers: *oars, gun_dice: 14}}}

  - name: she doubles her own boarding roll
    ships:
      - {name: Hunter, side: blue, hull: small-galley, at: [5, 5], facing: north}
      - {name: Quarry, side: red, hull: cutter, at: [5, 5], facing: east}
    phases: [grappling, boarding]
    orders: {Hunter: {grapple: Quarry}}
    dice: {Hunter: {boarding: [1, 1, 1, 2]}, Quarry: {boarding: [3, 3]}}
    expect: {log: ["1 1 1 2: 10 in all"]}

  - name: a small one crosses shallows, out of a wind shadow, and strong winds carry her on
    rules: [galleys, shallows, wind-shadows, strong-winds]
    map: {shallows: [[4, 3]]}
    ships:
      - {name: Hunter, side: blue, hull: small-galley, at: [4, 5], facing: north}
      - {name: Quarry, side: red, hull: sixth-rate, at: [4, 4], facing: north}
    phases: [order, move]
    orders: {Hunter: {maneuver: 1}, Quarry: {maneuver: 2}}
    expect: {ships: {Hunter: {at: [4, 3], status: afloat}}}
