ruleset: flying-colors
cases:
  - name: a battery fires in any direction, and does not move
    rules: [shore-batteries]
    year: 1812
    wind: 1
    duel: true
    phases: [activation]
    ships:
      - {name: Fort, side: american, counter: battery-66, at: 1010}
      - {name: Wasp, side: american, at: 3010, activated: true}
      - {name: Frolic, side: british, at: 1008, heading: 2, activated: true}
    orders: {Fort: {helm: [{target: Frolic, aim: hull}]}}
    dice: {Fort: {gun: [5]}}
    expect: {ships: {Fort: {at: 1010}, Frolic: {hull_hits: 1}}}
