ruleset: flying-colors
cases:
  - name: no ship withdraws from a battle that is not part of a campaign
    rules: [campaign]
    year: 1813
    wind: 1
    phases: [withdrawal]
    ships:
      - {name: Wasp, side: american, at: 1010}
      - {name: Frolic, side: british, at: 3010}
    orders: {american: {withdraw: Wasp}}
    expect: {refused: american}
