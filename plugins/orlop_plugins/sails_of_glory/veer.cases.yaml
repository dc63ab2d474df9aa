ruleset: sails-of-glory
defaults:
  rules: [veer]
  phases: [planning]
  ships:
    - {name: Concorde, side: french, log: concorde, at: [20, 30], heading: 180, last_card: firm-port}
    - {name: Cleopatra, side: british, log: amazon, at: [80, 10], heading: 180}
cases:
  - name: Concorde, rated 7, can follow a 2 with a 0
    orders: {Concorde: {maneuver: hard-port}}
    expect: {ships: {Concorde: {maneuverability: 7, planned: [hard-port]}}}

  - name: or with a 9
    orders: {Concorde: {maneuver: sharp-starboard}}
    expect: {ships: {Concorde: {planned: [sharp-starboard]}}}

  - name: but not with a 10
    orders: {Concorde: {maneuver: hard-starboard}}
    expect: {refused: Concorde}

  - name: the first card of the game is free
    orders: {Cleopatra: {maneuver: hard-starboard}}
    expect: {ships: {Cleopatra: {planned: [hard-starboard]}}}

  - name: a card is compared with the last one planned, not the last one played
    rules: [veer, time-to-react]
    orders: {Concorde: {maneuver: [straight, hard-starboard]}}
    expect: {ships: {Concorde: {planned: [straight, hard-starboard]}}}

  - name: the limit holds downwards too
    rules: [veer, time-to-react]
    orders: {Concorde: {maneuver: [sharp-starboard, sharp-port]}}
    expect: {refused: Concorde}

  - name: an allowance widens the limit
    params: {veer.allowance: 1}
    orders: {Concorde: {maneuver: hard-starboard}}
    expect: {ships: {Concorde: {planned: [hard-starboard]}}}
