ruleset: flying-colors
defaults:
  rules: [towing]
  year: 1812
  wind: 1
  duel: true
  phases: [activation]
  ships:
    - {name: Wasp, side: american, at: 1010, heading: 1}
    - {name: Ariel, side: american, at: 1010, heading: 1, towed_by: Wasp}
    - {name: Frolic, side: british, at: 3010, heading: 1}

cases:
  - name: a tow follows her tug, who loses a point
    expect: {ships: {Wasp: {at: 1007}, Ariel: {at: 1007}, Frolic: {at: 3006}}}

  - name: a tug can cast off
    orders: {Wasp: {helm: [cast-off]}, Ariel: {helm: [slip-port]}}
    expect: {ships: {Ariel: {towed_by: null}}}

  - name: a dismasted ship does not drift away from her tug
    phases: [activation, status]
    ships:
      - {name: Wasp, side: american, at: 1010, heading: 1}
      - {name: Ariel, side: american, at: 1010, heading: 1, towed_by: Wasp, rigging_hits: 15}
      - &far {name: Frolic, side: british, at: 3010, heading: 1}
    expect: {ships: {Wasp: {at: 1007}, Ariel: {at: 1007}}}

  - name: a tug that drifts takes her tow along
    phases: [status]
    ships:
      - {name: Wasp, side: american, at: 1010, heading: 1, rigging_hits: 15}
      - {name: Ariel, side: american, at: 1010, heading: 1, towed_by: Wasp}
      - *far
    expect: {ships: {Wasp: {at: 1009}, Ariel: {at: 1009}}}

  - name: a ship under tow cannot anchor
    rules: [towing, anchoring]
    orders: {Ariel: {helm: [anchor]}}
    expect: {refused: Ariel}
