ruleset: flying-colors
defaults:
  rules: [anchoring]
  year: 1812
  wind: 1
  duel: true
  phases: [activation]

cases:
  - name: a ship that anchors stays where she is
    rounds: 1
    ships:
      - {name: Wasp, side: american, at: 1010, heading: 1}
      - {name: Frolic, side: british, at: 3010, heading: 1}
    orders: {Wasp: {helm: [anchor]}}
    expect: {ships: {Wasp: {at: 1010, anchored: true}}}

  - name: at anchor she rotates one point
    ships:
      - {name: Wasp, side: american, at: 1010, heading: 1, anchored: true}
      - {name: Frolic, side: british, at: 3010, heading: 1}
    orders: {Wasp: {helm: [rotate-to-port]}}
    expect: {ships: {Wasp: {at: 1010, heading: 6}}}

  - name: she cannot anchor under full sail
    ships:
      - {name: Wasp, side: american, at: 1010, heading: 1, full_sail: true}
      - {name: Frolic, side: british, at: 3010, heading: 1}
    orders: {Wasp: {helm: [anchor]}}
    expect: {refused: Wasp}
