# Boarding, morale, fire and repair.
ruleset: smoke-on-the-water
defaults:
  phases: [orders, boarding]
  ships:
    - &bragg {name: Bragg, side: confederate, vessel: general-bragg, at: [60, 60]}
    - &tyler {name: Tyler, side: union, vessel: tyler, at: [64, 60]}
  orders: {}

cases:
  - name: with no order there is no boarding
    expect: {ships: {Tyler: {hull: 32}}}

  - name: a ship under way cannot be boarded
    orders: {Bragg: {instruction: board}, Tyler: {speed: slow}}
    expect: {ships: {Tyler: {hull: 32}}}

  - name: a boarding party adds 1, and 11 carries her
    orders: &board {Bragg: {instruction: board}}
    dice: {Bragg: {boarding: [5, 5], losses: 2}, Tyler: {losses: 4, scuttling: 4}}
    expect: {ships: {Tyler: {status: captured}, Bragg: {hull: 25}}}

  - name: her crew may scuttle her first
    orders: *board
    dice: {Bragg: {boarding: [5, 5], losses: 2}, Tyler: {losses: 4, scuttling: 3}}
    expect: {ships: {Tyler: {status: sunk}}}

  - name: large deck guns and the defenders' own party take off 2, and a rout kills the captain
    orders: {Tyler: {instruction: board}}
    dice: {Tyler: {boarding: [2, 2], losses: [1, 1]}}
    expect: {ships: {Tyler: {captain_alive: false, hull: 30}}}

  - name: two attackers add their crews together
    ships: [*bragg, *tyler, {name: Price, side: confederate, vessel: general-price, at: [68, 60]}]
    orders: {Bragg: {instruction: board}, Price: {instruction: board}}
    dice: {Bragg: {boarding: [6, 5]}, Tyler: {losses: [1, 1]}}
    expect: {log: ["Bragg and Price attack Tyler, and make 13"], ships: {Tyler: {status: captured, captain_alive: false}}}

  - name: after a stalemate the fight goes on next turn
    rounds: 2
    orders: *board
    dice: {Bragg: {boarding: [4, 4, 2, 2], losses: [1, 1]}, Tyler: {losses: 1}}
    expect: {log: ["the fight goes on", "thrown back"], ships: {Bragg: {hull: 25}}}

  - name: a crew that fails and can move retreats, and gets away
    phases: [orders, movement, morale]
    rounds: 3
    ships:
      - {name: Bragg, side: confederate, vessel: general-bragg, at: [60, 60], speed: slow, heading: 270, guns: {}}
      - {name: Price, side: confederate, vessel: general-price, at: [90, 20], hull: 1}
      - {name: Tyler, side: union, vessel: tyler, at: [70, 60]}
    orders: {Price: {instruction: scuttle}}
    dice: {Bragg: {morale: [1, 2]}, Tyler: {morale: [3, 3]}}
    expect: {log: ["Bragg turns to retreat", "Bragg (retreating): medium"], ships: {Bragg: {status: fled}}}

  - name: a crew that makes 12 surges at the nearest enemy, and rams her
    phases: [orders, movement, morale]
    rounds: 2
    ships:
      - {name: Bragg, side: confederate, vessel: general-bragg, at: [30, 60], speed: slow, heading: 90}
      - {name: Cairo, side: union, vessel: cairo, at: [90, 20], hull: 1}
      - {name: Tyler, side: union, vessel: tyler, at: [70, 64]}
    orders: {Cairo: {instruction: scuttle}}
    dice: {Bragg: {morale: [5, 5], collision: 1, locking: 10}, Tyler: {morale: [3, 3], collision: 1, leak: 10, wheel: 10}}
    expect: {log: ["Bragg surges forward", "Bragg rams Tyler"]}

  - name: a burning crew that fails, with no enemy near, abandons ship and may scuttle her
    phases: [morale]
    ships: &burning [*bragg, {name: Tyler, side: union, vessel: tyler, at: [140, 60], turns_on_fire: 1, machinery_hits: 1}]
    dice: {Tyler: {morale: [1, 2], scuttling: 5}}
    expect: {log: ["Tyler is abandoned"], ships: {Tyler: {status: sunk}}}

  - name: a fire burns on 10, counting its turns
    phases: [fire-test]
    ships: *burning
    dice: {Tyler: {fire: [4, 5], burning: 3}}
    expect: {ships: {Tyler: {hull: 29, turns_on_fire: 2}}}

  - name: on 9 it goes out
    phases: [fire-test]
    ships: *burning
    dice: {Tyler: {fire: [4, 4]}}
    expect: {ships: {Tyler: {on_fire: false}}}

  - name: a fire out of control is not tested again, and ends at the magazine
    phases: [fire-test]
    ships: *burning
    rounds: 3
    dice: {Tyler: {fire: [6, 6, 6, 6], burning: [1, 10, 10], magazine: [3, 2]}}
    expect: {log: ["Tyler is abandoned"], ships: {Tyler: {status: blown-up}}}

  - name: a ship on fire cannot be repaired
    phases: [orders, repair]
    ships: *burning
    orders: {Tyler: {instruction: repair}}
    expect: {refused: Tyler}

  - name: damage is mended, not mended, or past mending
    phases: [orders, repair]
    rounds: 2
    ships: [*bragg, {name: Tyler, side: union, vessel: tyler, at: [140, 60], machinery_hits: 1, rudder: port}]
    orders: {Tyler: {instruction: repair}}
    dice: {Tyler: {repair: [6, 10, 5]}}
    expect: {ships: {Tyler: {rudder: none, machinery_hits: 1}}}

  - name: a jammed gun is cleared
    phases: [orders, gunnery, repair]
    rounds: 2
    ships: [{name: Bragg, side: confederate, vessel: general-bragg, at: [60, 90], guns: {bow-deck: [MR]}}, *tyler]
    special_rules: |
      rule all-hands:
          for smoke-on-the-water
          allow instruct despite smoke-on-the-water when instruction == "repair"
    orders: {Bragg: {instruction: repair, fire: {target: Tyler, ammunition: shot}}}
    dice: {Bragg: {gun: [10, 9], misfire: 6, repair: 5}}
    expect: {log: ["work on a jammed gun, and mend it"], ships: {Bragg: {guns_ready: 1}}}

  - name: flooding comes before repairs, and sinks her
    phases: [orders, repair]
    ships: [*bragg, {name: Tyler, side: union, vessel: tyler, at: [140, 60], flotation: 2, flooding: 2}]
    orders: {Tyler: {instruction: stop-leaks}}
    expect: {ships: {Tyler: {status: sunk}}, winner: confederate}

  - name: once her leaks are stopped she regains flotation
    phases: [orders, repair]
    rounds: 2
    ships: &leaking [*bragg, {name: Tyler, side: union, vessel: tyler, at: [140, 60], flooding: 2, speed: slow}]
    orders: {Tyler: {instruction: stop-leaks}}
    dice: {Tyler: {repair: 2}}
    expect: {ships: {Tyler: {flooding: 0, flotation: 15}}}

  - name: leaks are stopped only at slow speed
    phases: [orders, repair]
    ships: *leaking
    orders: {Tyler: {speed: medium, instruction: stop-leaks}}
    expect: {refused: Tyler}
