# The wind is from the top of the table. A ship with no order plays her straight card.
ruleset: sails-of-glory
defaults:
  phases: [planning, movement]
cases:
  - name: each attitude begins at its own angle off the wind, on either tack
    phases: []
    ships:
      - {name: A, side: blue, log: sloop, at: [10, 10], heading: 39}
      - {name: B, side: blue, log: sloop, at: [20, 10], heading: 40}
      - {name: C, side: blue, log: sloop, at: [30, 10], heading: 286}
      - {name: D, side: red, log: sloop, at: [40, 10], heading: 285}
      - {name: E, side: red, log: sloop, at: [50, 10], heading: 149}
      - {name: F, side: red, log: sloop, at: [60, 10], heading: 210}
    expect:
      ships:
        A: {attitude: taken-aback}
        B: {attitude: beating}
        C: {attitude: beating}
        D: {attitude: reaching}
        E: {attitude: reaching}
        F: {attitude: running}

  - name: the attitude chooses the card's line
    wind: 40
    ships:
      - {name: Beating, side: blue, log: amazon, at: [10, 10], heading: 90}
      - {name: Reaching, side: blue, log: amazon, at: [40, 10], heading: 180}
      - {name: Running, side: red, log: amazon, at: [70, 10], heading: 210}
    expect: {ships: {Beating: {at: [17, 10]}, Reaching: {at: [40, 21]}, Running: {at: [65.5, 17.8]}}}

  - name: a heavier deck is slower, and turns less
    ships:
      - {name: Frigate, side: blue, log: amazon, at: [10, 10], heading: 90}
      - {name: Third Rate, side: blue, log: bellona, at: [10, 30], heading: 90}
      - {name: First Rate, side: red, log: first-rate, at: [10, 50], heading: 90}
    orders: {Frigate: {maneuver: hard-starboard}, Third Rate: {maneuver: hard-starboard}}
    expect:
      ships: {Frigate: {at: [17, 17], heading: 180}, Third Rate: {heading: 165}, First Rate: {at: [18, 50]}}

  - name: a sidestep ends on the same heading
    ships:
      - {name: Amazon, side: blue, log: amazon, at: [10, 30], heading: 90}
      - {name: Montagne, side: red, log: first-rate, at: [70, 10], heading: 180}
    orders: {Amazon: {maneuver: sidestep-starboard}}
    expect: {ships: {Amazon: {at: [20.2, 33.3], heading: 90}}}

  - name: a ship has only the cards of her own deck
    ships:
      - {name: Amazon, side: blue, log: amazon, at: [10, 30], heading: 90}
      - {name: Montagne, side: red, log: first-rate, at: [70, 10], heading: 180}
    orders: {Montagne: {maneuver: sidestep-port}}
    expect: {refused: Montagne}

  - name: in the basic game, any card can follow any other
    ships:
      - {name: Amazon, side: blue, log: amazon, at: [10, 30], heading: 90}
      - {name: Montagne, side: red, log: first-rate, at: [70, 10], heading: 180, last_card: hard-port}
    orders: {Montagne: {maneuver: hard-starboard}}
    expect: {ships: {Montagne: {heading: 240, planned: []}}}

  - name: a ship taken aback creeps on by one sandglass, and after that drifts astern by two
    ships:
      - {name: First, side: blue, log: amazon, at: [10, 30]}
      - {name: Second, side: red, log: amazon, at: [40, 30], turns_aback: 1}
      - {name: Later, side: red, log: amazon, at: [70, 30], turns_aback: 4}
    expect:
      ships: {First: {at: [10, 27], turns_aback: 1}, Second: {at: [40, 32]}, Later: {at: [70, 32]}}
      log: ["Second plays red straight (5), taken aback with two sandglasses"]

  - name: the count of sandglasses ends when her sails fill
    ships:
      - {name: Amazon, side: blue, log: amazon, at: [10, 30], heading: 90, turns_aback: 2}
      - {name: Concorde, side: red, log: concorde, at: [70, 30], heading: 180}
    expect: {ships: {Amazon: {at: [21, 30], turns_aback: 0}}}

  - name: a ship taken aback must play a red card
    ships:
      - {name: Amazon, side: blue, log: amazon, at: [10, 30]}
      - {name: Concorde, side: red, log: concorde, at: [70, 30], heading: 180}
    orders: {Amazon: {maneuver: hard-port}}
    expect: {refused: Amazon}

  - name: and no other ship may
    ships:
      - {name: Amazon, side: blue, log: amazon, at: [10, 30]}
      - {name: Concorde, side: red, log: concorde, at: [70, 30], heading: 180}
    orders: {Concorde: {maneuver: red-port}}
    expect: {refused: Concorde}

  - name: enemies that collide stop short, and each draws a token
    ships:
      - {name: Amazon, side: blue, log: amazon, at: [30, 30], heading: 90}
      - {name: Concorde, side: red, log: concorde, at: [48, 30], heading: 270}
    dice: {Amazon: {damage: [29]}, Concorde: {damage: [1]}}
    expect:
      ships: {Amazon: {at: [35, 30], hull_lost: 1, fouled: [Concorde]}, Concorde: {at: [43, 30]}}

  - name: friends that collide draw two each
    ships:
      - {name: Amazon, side: blue, log: amazon, at: [30, 30], heading: 90}
      - {name: Cleopatra, side: blue, log: amazon, at: [48, 30], heading: 270}
      - {name: Concorde, side: red, log: concorde, at: [80, 10], heading: 180}
    dice: {Amazon: {damage: [1, 1]}, Cleopatra: {damage: [1, 1]}}
    expect: {log: ["Amazon draws 2 from pool B", "Cleopatra draws 2 from pool B"]}

  - name: two that lie foul take no more damage
    rounds: 2
    ships:
      - {name: Amazon, side: blue, log: amazon, at: [30, 30], heading: 90}
      - {name: Concorde, side: red, log: concorde, at: [38, 30], heading: 270}
    orders: {Amazon: {maneuver: slow-straight}, Concorde: {maneuver: slow-straight}}
    dice: {Amazon: {damage: [1]}, Concorde: {damage: [1]}}
    expect: {log: ["Amazon and Concorde still lie foul"]}

  - name: and scrape past if their cards end clear
    rounds: 2
    ships:
      - {name: Amazon, side: blue, log: amazon, at: [30, 30], heading: 90}
      - {name: Concorde, side: red, log: concorde, at: [48, 30], heading: 270}
    dice: {Amazon: {damage: [1]}, Concorde: {damage: [1]}}
    expect: {ships: {Amazon: {at: [46, 30], fouled: []}, Concorde: {at: [32, 30]}}}

  - name: a shoal stops a 74, but not a frigate
    map: {terrain: [{kind: shoal, outline: [[38, 0], [60, 70]]}]}
    ships:
      - {name: Amazon, side: blue, log: amazon, at: [30, 10], heading: 90}
      - {name: Mucius, side: red, log: temeraire, at: [30, 50], heading: 90}
    dice: {Mucius: {damage: [1, 1]}}
    expect: {ships: {Amazon: {at: [41, 10], status: afloat}, Mucius: {status: aground}}}

  - name: a ship aground stays there, and pounds each turn
    rounds: 2
    map: {terrain: [{kind: reef, outline: [[38, 0], [60, 20]]}]}
    ships:
      - {name: Amazon, side: blue, log: amazon, at: [30, 10], heading: 90}
      - {name: Mucius, side: red, log: temeraire, at: [10, 50], heading: 90}
    dice: {Amazon: {damage: [1, 1, 1, 57, 1, 1]}}
    expect: {ships: {Amazon: {at: [35, 10], status: aground, in_action: true, hull_lost: 1}}}

  - name: a ship whose mainmast leaves the table is gone
    ships:
      - {name: Amazon, side: blue, log: amazon, at: [80, 10], heading: 90}
      - {name: Concorde, side: red, log: concorde, at: [79, 50], heading: 90}
    expect: {ships: {Amazon: {status: fled, on_table: false}, Concorde: {status: afloat}}}
