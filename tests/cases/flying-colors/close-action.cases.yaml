# Passing through an enemy's hex, and the odd shots. The wind blows up the map.
ruleset: flying-colors
defaults:
  year: 1812
  wind: 1
  duel: true
  phases: [activation]
  ships:
    - {name: Wasp, side: american, at: 0910, heading: 2}
    - &frolic {name: Frolic, side: british, at: 1010, heading: 1, activated: true}

cases:
  - name: a ship cannot turn in an enemy's hex
    orders: &turning {Wasp: {helm: [ahead, port]}}
    dice: &no_evasion {Frolic: {evasion: [6]}}
    expect: {refused: Wasp, ships: {Wasp: {at: 1010, heading: 2}}}

  - name: in the first edition she could
    orlop_edition: 1
    orders: *turning
    dice: *no_evasion
    expect: {ships: {Wasp: {heading: 1}}}

  - name: an enemy who evades is not raked
    orders: {Wasp: {helm: [ahead, &hull {target: Frolic, aim: hull}]}}
    dice: {Frolic: {evasion: [5]}, Wasp: {gun: [4]}}
    expect: {log: ["Frolic rolls 5 to evade Wasp, and succeeds.", "roll 4+0, 2H."], ships: {Frolic: {hull_hits: 2}}}

  - name: ships on one course pass side by side, with no evasion and no rake
    ships: &overhauling [{name: Wasp, side: american, at: 1011, heading: 1}, *frolic]
    orders: {Wasp: {helm: [ahead, *hull]}}
    dice: {Wasp: {gun: [4]}}
    expect: {log: ["range 0: firepower 10, roll 4+0, 2H."], ships: {Frolic: {hull_hits: 2}}}

  - name: her second broadside at one enemy in a move cannot rake
    ships:
      - {name: Wasp, side: american, at: 1011, heading: 2}
      - *frolic
    orders:
      Wasp: {pass: bow, helm: [*hull, slip-port, *hull]}
    dice: {Frolic: {evasion: [9]}, Wasp: {rake: [9], gun: [1, 1]}}
    expect: {ships: {Wasp: {fired: [port, starboard]}}}

  - name: a marine hit counts double at point-blank range
    ships:
      - {name: Wasp, side: american, at: 1011, heading: 1}
      - {name: Java, side: british, at: 1010, heading: 1, activated: true}
    orders: {Wasp: {helm: [ahead, {target: Java, aim: hull}]}}
    dice: {Wasp: {gun: [2]}}
    expect: {log: ["roll 2+0, M."], ships: {Java: {marine_hits: 2}}}

  - name: what a roll has over 12 is read on the other aim's table
    rules: [anchoring]
    ships:
      - {name: Constitution, side: american, at: 1010, heading: 1, anchored: true}
      - {name: Java, side: british, at: 1110, heading: 1, activated: true, full_sail: true}
    orders: {Constitution: {helm: [{target: Java, aim: rigging}]}}
    dice: {Constitution: {gun: [9]}}
    expect:
      log: ["firepower 13, roll 9+4, 4RM and 2H."]
      ships: {Java: {rigging_hits: 4, marine_hits: 1, hull_hits: 2}}

  - name: a gunboat fires dead ahead at -3
    ships: &ahead [{name: Ariel, side: american, at: 1012, heading: 1}, *frolic]
    orders: {Ariel: {helm: [*hull, back, slip-port]}}
    dice: {Ariel: {gun: [9]}}
    expect: {log: ["range 2: firepower 1, roll 9-3, a miss."]}

  - name: and only once
    ships: *ahead
    orders: {Ariel: {helm: [*hull, *hull]}}
    dice: {Ariel: {gun: [9]}}
    expect: {refused: Ariel, ships: {Ariel: {fired: [port]}}}
