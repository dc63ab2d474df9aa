ruleset: sails-of-glory
defaults:
  rules: [ammunition]
  phases: [combat]
  ships:
    - {name: Cleopatra, side: british, log: amazon, at: [40, 30], heading: 180}
    - {name: Concorde, side: french, log: concorde, at: [50, 30], heading: 180}
cases:
  - name: chain draws from pool C, and costs speed and Maneuverability
    orders: {Cleopatra: {load_port: chain, fire: [{arc: central}]}}
    dice: {Concorde: {damage: [13, 5, 5, 1]}}
    expect:
      log: ["Concorde draws 4 from pool C"]
      ships: {Concorde: {torn_sails: 3, crew_lost: 1, speed: 76, maneuverability: 6}}

  - name: grapeshot draws from pool D
    orders: {Cleopatra: {load_port: grapeshot, fire: [{arc: central}]}}
    dice: {Concorde: {damage: [31, 9, 9, 1]}}
    expect:
      log: ["Concorde draws 4 from pool D"]
      ships: {Concorde: {crew_lost: 3, hull_lost: 0, hull_damage: 1}}

  - name: grapeshot falls short where chain would reach
    ships:
      - {name: Cleopatra, side: british, log: amazon, at: [40, 30], heading: 180}
      - {name: Concorde, side: french, log: concorde, at: [51.7, 30], heading: 180}
    orders: {Cleopatra: {load_port: grapeshot, fire: [{arc: central}]}}
    expect: {refused: Cleopatra}

  - name: chain falls short where ball would reach
    ships:
      - {name: Cleopatra, side: british, log: amazon, at: [40, 30], heading: 180}
      - {name: Concorde, side: french, log: concorde, at: [56.7, 30], heading: 180}
    orders: {Cleopatra: {load_port: chain, fire: [{arc: central}]}}
    expect: {refused: Cleopatra}

  - name: each broadside has its own shot
    orders: {Cleopatra: {load_port: chain, load_starboard: grapeshot}}
    expect: {log: ["chain in her port guns", "grapeshot in her starboard guns"]}

  - name: a loaded broadside cannot change its shot
    ships:
      - {name: Cleopatra, side: british, log: amazon, at: [40, 30], loaded: {port: ball}}
      - {name: Concorde, side: french, log: concorde, at: [80, 30]}
    phases: [combat, reloading]
    orders: {Cleopatra: {load_port: chain}}
    expect: {refused: Cleopatra}

  - name: it can be fired off, and then loaded with another
    ships:
      - {name: Cleopatra, side: british, log: amazon, at: [40, 30], loaded: {port: ball}, reloading: {starboard: 5}}
      - {name: Concorde, side: french, log: concorde, at: [80, 30]}
    phases: [combat, reloading]
    rounds: 2
    orders: {Cleopatra: {fire_off: port, load_port: chain}}
    expect: {log: ["fires off her port guns at nothing", "Cleopatra has chain in her port guns"]}

  - name: torn sails shorten a move
    ships:
      - {name: Cleopatra, side: british, log: amazon, at: [10, 10], heading: 90, torn_sails: 5}
      - {name: Concorde, side: french, log: concorde, at: [50, 30], heading: 180}
    phases: [planning, movement]
    expect: {ships: {Cleopatra: {at: [16.6, 10]}}}

  - name: only so many sails can be torn
    ships:
      - {name: Cleopatra, side: british, log: amazon, at: [40, 30], heading: 180}
      - {name: Concorde, side: french, log: concorde, at: [50, 30], heading: 180, torn_sails: 5}
    orders: {Cleopatra: {load_port: chain, fire: [{arc: central}]}}
    dice: {Concorde: {damage: [5, 5, 5, 5]}}
    expect: {ships: {Concorde: {torn_sails: 6}}}
