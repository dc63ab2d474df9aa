ruleset: flying-colors
cases:
  - name: only the first shot from a side has the bonus
    rules: [first-broadside]
    year: 1812
    wind: 1
    duel: true
    rounds: 2
    phases: [activation, status]
    ships:
      - {name: Wasp, side: american, at: 1010, heading: 1, rigging_hits: 12}
      - {name: Frolic, side: british, at: 1210, heading: 1, rigging_hits: 12}
    orders: {Wasp: {helm: [{target: Frolic, aim: hull}]}}
    dice: {Wasp: {gun: [1, 2]}}
    expect: {log: ["firepower 8, roll 1+0", "firepower 6, roll 2+0"]}
