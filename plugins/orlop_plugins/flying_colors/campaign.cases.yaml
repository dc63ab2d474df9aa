ruleset: flying-colors
defaults:
  rules: [campaign]
  year: 1813
  wind: 1
  ships:
    - {name: Wasp, side: american, at: 1010}
    - {name: Frolic, side: british, at: 3010}

cases:
  - name: a battle outside a campaign has no withdrawals, and is not counted
    phases: [withdrawal]
    expect: {battles_fought: 0, ships: {Wasp: {status: afloat}}}
