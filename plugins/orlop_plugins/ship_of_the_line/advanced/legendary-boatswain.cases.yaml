ruleset: ship-of-the-line
defaults:
  rules: [legendary-boatswain]

cases:
  - name: a six restores a maneuver of his choice
    rounds: 2
    ships:
      - {name: Hunter, side: blue, hull: sixth-rate, at: [4, 5], facing: north, officers: [boatswain], lost: [3, 7], guns: {port: 1}}
      - {name: Quarry, side: red, hull: sixth-rate, at: [6, 5], facing: north}
    phases: []
    orders: {Hunter: {repair_maneuver: 7}}
    dice: {Hunter: {repair: [5, 6]}}
    expect: {ships: {Hunter: {shot_away: [3], guns: {port: 1}}}}

  - name: or a gun die
    ships:
      - {name: Hunter, side: blue, hull: sixth-rate, at: [4, 5], facing: north, officers: [boatswain], lost: [3], guns: {port: 1}}
      - {name: Quarry, side: red, hull: sixth-rate, at: [6, 5], facing: north}
    phases: []
    orders: {Hunter: {repair: gun}}
    dice: {Hunter: {repair: [6]}}
    expect: {ships: {Hunter: {shot_away: [3], guns: {port: 2}}}}

  - name: never more than the hull had
    ships:
      - {name: Hunter, side: blue, hull: sixth-rate, at: [4, 5], facing: north, officers: [boatswain]}
      - {name: Quarry, side: red, hull: sixth-rate, at: [6, 5], facing: north}
    phases: []
    dice: {Hunter: {repair: [6]}}
    expect: {ships: {Hunter: {lost: [19, 20], gun_dice: 10}}}
