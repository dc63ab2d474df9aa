ruleset: sails-of-glory
defaults:
  rules: [veer, misheard-orders]
  phases: [planning, movement]
  ships:
    - {name: Concorde, side: french, log: concorde, at: [20, 30], heading: 90, last_card: firm-port}
    - {name: Cleopatra, side: british, log: amazon, at: [80, 10], heading: 180}
cases:
  - name: an illegal card becomes a straight 5 when it is revealed
    orders: {Concorde: {maneuver: hard-starboard}}
    expect:
      ships: {Concorde: {at: [31, 30], heading: 90, last_card: straight}}
      log: ["Concorde cannot play hard starboard", "Concorde plays straight (5)"]

  - name: until then it lies face down like any other
    phases: [planning]
    orders: {Concorde: {maneuver: hard-starboard}}
    expect: {ships: {Concorde: {planned: [hard-starboard]}}}

  - name: a legal card is played
    orders: {Concorde: {maneuver: sharp-starboard}}
    expect: {ships: {Concorde: {heading: 162}}}

  - name: the next card is judged against the straight 5
    rules: [veer, misheard-orders, time-to-react]
    rounds: 2
    orders: {Concorde: {maneuver: [hard-starboard, hard-port]}}
    expect: {ships: {Concorde: {heading: 0, last_card: hard-port}}}
