# How ships, commanders and battles are lost. A ten is the die's 0, and a frigate has 12 hull hits.
ruleset: flying-colors
defaults:
  year: 1812
  wind: 1
  phases: [status]
  ships:
    - {name: Castor, side: blue, counter: frigate, at: 1010, hull_hits: 14}
    - &far {name: Pollux, side: red, counter: frigate, at: 5010}

cases:
  - name: a ship with two excess hits adds them to her roll to strike, and cannot sink
    dice: {Castor: {strike: [2], sinking: [9]}}
    expect: {ships: {Castor: {status: struck}}}

  - name: a ship strikes before she sinks
    ships: [{name: Castor, side: blue, counter: frigate, at: 1010, hull_hits: 15}, *far]
    dice: {Castor: {strike: [1], sinking: [9]}}
    expect: {ships: {Castor: {status: sunk}}, log: [Castor strikes her colours.]}

  - name: in the first edition she sinks first
    orlop_edition: 1
    dice: {Castor: {sinking: [4]}}
    expect: {ships: {Castor: {status: sunk}}}

  - name: a ship strikes on a 4, after her hull is taken off
    ships: [{name: Castor, side: blue, counter: frigate, at: 1010, hull_hits: 11}, *far]
    dice: {Castor: {strike: [5]}}
    expect: {ships: {Castor: {status: struck}}}

  - name: a prize does not roll to sink
    phases: [activation, melee, status]
    duel: true
    ships:
      - {name: Castor, side: blue, counter: frigate, at: 1010, hull_hits: 30, activated: true}
      - {name: Pollux, side: red, counter: frigate, at: 1110}
    orders: {Pollux: {helm: [{grapple: Castor}]}}
    dice: {Pollux: {grapple: [1], melee: [9]}, Castor: {melee: [1]}}
    expect: {ships: {Castor: {status: captured}}}

  - name: a commander survives a wound unless he rolls a second 9
    phases: [activation]
    duel: true
    ships:
      - {name: Castor, side: blue, counter: frigate, at: 1010}
      - {name: Pollux, side: red, counter: frigate, at: 1110, activated: true, commander: barclay}
    orders: {Castor: {helm: [{target: Pollux, aim: hull}]}}
    dice: {Castor: {gun: [6]}, Pollux: {wound: [9, 8]}}
    expect: {ships: {Pollux: {commander: barclay, wounded: true}}}
