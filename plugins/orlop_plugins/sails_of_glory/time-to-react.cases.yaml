ruleset: sails-of-glory
defaults:
  rules: [time-to-react]
  phases: [planning, movement]
  ships:
    - {name: Concorde, side: french, log: concorde, at: [20, 30], heading: 90}
    - {name: Cleopatra, side: british, log: amazon, at: [80, 10], heading: 180}
cases:
  - name: two cards are planned in the first turn, and the first is played
    orders: {Concorde: {maneuver: [straight, hard-starboard]}}
    expect: {ships: {Concorde: {at: [31, 30], heading: 90, planned: [hard-starboard]}}}

  - name: a later turn plays the card from the turn before, and plans one more
    rounds: 2
    orders: {Concorde: {maneuver: [straight, hard-starboard]}}
    expect: {ships: {Concorde: {at: [38, 37], heading: 180, planned: [straight]}}}

  - name: a ship taken aback swaps a turn to port for the red one
    rounds: 2
    orders: {Concorde: {maneuver: [hard-port, slight-port]}}
    expect:
      ships: {Concorde: {heading: 315, turns_aback: 1}}
      log: ["Concorde plays red port (3), taken aback with one sandglass"]

  - name: and a turn to starboard for the red one
    rounds: 2
    orders: {Concorde: {maneuver: [hard-port, slight-starboard]}}
    expect: {ships: {Concorde: {heading: 45}}, log: ["Concorde plays red starboard"]}

  - name: and a straight card for the red one
    rounds: 2
    orders: {Concorde: {maneuver: [hard-port, straight]}}
    expect: {ships: {Concorde: {at: [27, 20], heading: 0}}, log: ["Concorde plays red straight"]}

  - name: a red card cannot be planned for a later turn
    orders: {Concorde: {maneuver: [hard-port, red-port]}}
    expect: {refused: Concorde}

  - name: a card that is face down cannot be planned again
    orders: {Concorde: {maneuver: [hard-starboard, hard-starboard]}}
    expect: {refused: Concorde}

  - name: unless the deck holds another
    orders: {Concorde: {maneuver: [easy-starboard, easy-starboard]}}
    expect: {ships: {Concorde: {heading: 126, planned: [easy-starboard]}}}

  - name: a longer delay keeps more cards face down
    params: {time-to-react.delay: 2}
    orders: {Concorde: {maneuver: [straight, easy-port, firm-port]}}
    expect: {ships: {Concorde: {planned: [easy-port, firm-port]}}}
