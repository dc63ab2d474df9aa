ruleset: flying-colors
defaults:
  rules: [defensive-fire]
  year: 1812
  wind: 1
  duel: true
  phases: [activation]

cases:
  - name: a ship fires at an enemy who is passing
    ships:
      - {name: Wasp, side: american, at: 1010, heading: 1}
      - {name: Frolic, side: british, at: 1209, heading: 1, activated: true}
    orders: {Frolic: {defensive_fire: [rigging]}}
    dice: {Frolic: {gun: [5]}}
    expect: {ships: {Frolic: {fired: [port]}}, log: ["Frolic fires to port at Wasp's rigging"]}

  - name: she cannot, with a broadside that has fired
    ships:
      - {name: Wasp, side: american, at: 1010, heading: 1}
      - {name: Frolic, side: british, at: 1209, heading: 1, activated: true, fired: [port]}
    orders: {Frolic: {defensive_fire: [rigging]}}
    expect: {refused: Frolic}

  - name: a shot from dead astern of the moving ship is no rake
    ships:
      - {name: Wasp, side: american, at: 1010, heading: 1}
      - {name: Frolic, side: british, at: 1011, heading: 2, activated: true}
    orders: {Frolic: {defensive_fire: [hull]}}
    dice: {Frolic: {gun: [5]}}
    expect: {ships: {Wasp: {hull_hits: 2}}}
