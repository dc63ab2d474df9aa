# The basic rules of Ship of the Line, where basic-rules.cases.yaml leaves off.
ruleset: ship-of-the-line
defaults:
  ships:
    - {name: Hunter, side: blue, hull: sixth-rate, at: [4, 5], facing: north}
    - {name: Quarry, side: red, hull: sixth-rate, at: [6, 5], facing: north}

cases:
  - name: ties for the weather gauge are rolled again, and the loser takes the opposite edge
    ships: &unplaced
      - {name: Hunter, side: blue, hull: sixth-rate}
      - {name: Quarry, side: red, hull: sixth-rate}
    phases: []
    orders: {red: {edge: east}}
    dice: {game: {weather-gauge: [3, 3, 2, 5]}}
    expect:
      weather_gauge: red
      ships: {Quarry: {at: [9, 5], facing: west}, Hunter: {at: [2, 6], facing: east}}

  - name: a ship can be placed by hand within two squares of her edge
    ships: *unplaced
    phases: []
    orders: {blue: {deploy: by-hand}, Hunter: {place: [[9, 2]], facing: west}}
    dice: {game: {weather-gauge: [6, 1]}}
    expect: {ships: {Hunter: {at: [9, 2], facing: west}}}

  - name: but no further out
    ships: *unplaced
    phases: []
    orders: {blue: {deploy: by-hand}, Hunter: {place: [[9, 3]]}}
    dice: {game: {weather-gauge: [6, 1]}}
    expect: {refused: Hunter}

  - name: a zone that fixes the facing gives no other
    zones: {blue: {corners: [[1, 1], [3, 3]], facing: [east, south]}, red: {edge: south}}
    ships: *unplaced
    phases: []
    orders: {blue: {deploy: by-hand}, Hunter: {facing: west}}
    expect: {refused: Hunter}

  - name: the edge is tested at every square, even if the maneuver would come back
    ships:
      - {name: Hunter, side: blue, hull: sloop, at: [5, 10], facing: south}
      - {name: Quarry, side: red, hull: sloop, at: [2, 2], facing: south}
    phases: [order, move]
    orders: {Hunter: {maneuver: 19}}
    expect: {ships: {Hunter: {status: escaped}}}

  - name: a ship with no maneuver left stays where she is and is not asked
    ships:
      - {name: Hunter, side: blue, hull: sloop, at: [5, 5], facing: north, lost: [1, 2, 3, 4, 5, 6, 7, 8]}
      - {name: Quarry, side: red, hull: sloop, at: [2, 2], facing: south}
    expect: {over: false, ships: {Hunter: {at: [5, 5], maneuvers: []}}}

  - name: an arc splits its dice, and attacks go by target in the scenario's order
    ships: &two-targets
      - {name: Hunter, side: blue, hull: sixth-rate, at: [4, 5], facing: north}
      - {name: Far, side: red, hull: sloop, at: [8, 6], facing: north}
      - {name: Near, side: red, hull: sloop, at: [6, 5], facing: north}
    phases: [firing]
    orders:
      Hunter: {fire: [{arc: starboard, target: Near, dice: 1}, {arc: starboard, target: Far, dice: 3}]}
    dice: {Hunter: {gun: [4, 5, 1, 4]}, Far: {damage: [1]}, Near: {damage: [2, 3]}}
    expect: {ships: {Far: {lost: [1]}, Near: {lost: [2, 3]}}}

  - name: split dice cannot come to more than the arc has
    ships: *two-targets
    phases: [firing]
    orders:
      Hunter: {fire: [{arc: starboard, target: Near, dice: 2}, {arc: starboard, target: Far, dice: 3}]}
    expect: {refused: Hunter}

  - name: dice cannot be added to a target that has some
    phases: [firing]
    orders:
      Hunter: {fire: [{arc: starboard, target: Quarry, dice: 1}, {arc: starboard, target: Quarry, dice: 1}]}
    dice: {Hunter: {gun: [1]}}
    expect: {refused: Hunter}

  - name: hopeless dice may be rolled
    ships:
      - {name: Hunter, side: blue, hull: sixth-rate, at: [1, 5], facing: north}
      - {name: Quarry, side: red, hull: sixth-rate, at: [10, 5], facing: north}
    phases: [firing]
    orders: {Hunter: {fire: [{arc: starboard, target: Quarry, dice: 1}]}}
    dice: {Hunter: {gun: [6]}}
    expect: {ships: {Quarry: {damage: 0}}}

  - name: the defender chooses the side when the engaged one is bare
    ships:
      - {name: Hunter, side: blue, hull: sixth-rate, at: [4, 5], facing: north}
      - {name: Quarry, side: red, hull: sixth-rate, at: [6, 5], facing: north, guns: {port: 0}}
    phases: [firing]
    orders: {Hunter: {fire: [{arc: starboard, target: Quarry, dice: 1}]}, Quarry: {lose_from: [aft, fore]}}
    dice: {Hunter: {gun: [4]}, Quarry: {damage: [19, 20]}}
    expect: {ships: {Quarry: {guns: {fore: 0, aft: 0, starboard: 4}}}}

  - name: a shot into the bow arc from off the line is no rake
    ships:
      - {name: Hunter, side: blue, hull: sixth-rate, at: [4, 4], facing: north}
      - {name: Quarry, side: red, hull: sixth-rate, at: [6, 5], facing: west}
    phases: [firing]
    orders: {Hunter: {fire: [{arc: starboard, target: Quarry, dice: 1}]}}
    dice: {Hunter: {gun: [3]}, Quarry: {damage: [20]}}
    expect: {ships: {Quarry: {guns: {fore: 0, port: 4}}}}

  - name: a grappled ship cannot fire, but can be fired on
    ships:
      - {name: Hunter, side: blue, hull: cutter, at: [5, 5], facing: north}
      - {name: Quarry, side: red, hull: cutter, at: [5, 5], facing: north}
      - {name: Consort, side: red, hull: cutter, at: [7, 5], facing: north}
    phases: [firing, grappling]
    rounds: 2
    orders:
      Hunter: {grapple: Quarry, fire: [{arc: starboard, target: Consort, dice: 1}]}
      Consort: {fire: [{arc: port, target: Hunter, dice: 1}]}
    dice: {Hunter: {gun: [1], damage: [9]}, Consort: {gun: [1, 2]}}
    expect: {ships: {Hunter: {lost: [9]}}}

  - name: the winner of a boarding action may break free instead
    ships: &alongside
      - {name: Hunter, side: blue, hull: cutter, at: [5, 5], facing: north}
      - {name: Quarry, side: red, hull: cutter, at: [5, 5], facing: east}
    phases: [grappling, boarding]
    orders: {Hunter: {grapple: Quarry}, Quarry: {boarding: break-free}}
    dice: {Hunter: {boarding: [1, 1]}, Quarry: {boarding: [3, 2]}}
    expect: {ships: {Hunter: {status: afloat, grappled: []}}}

  - name: both captains can agree to disengage
    ships: *alongside
    phases: [grappling, surrender]
    orders: {Hunter: {grapple: Quarry, disengage: true}, Quarry: {disengage: true}}
    expect: {ships: {Hunter: {grappled: []}}}

  - name: one alone cannot
    ships: *alongside
    phases: [grappling, surrender]
    orders: {Hunter: {grapple: Quarry, disengage: true}}
    expect: {ships: {Hunter: {grappled: [Quarry]}}}

  - name: surrender is capture, and ends a duel
    orders: {Quarry: {surrender: true}}
    expect: {winner: blue, tactical_victor: blue, score: {blue: 20}, prizes: [Quarry]}

  - name: a prize cannot be fired on
    ships:
      - {name: Hunter, side: blue, hull: sixth-rate, at: [4, 5], facing: north}
      - {name: Quarry, side: red, hull: sixth-rate, at: [6, 5], facing: north, status: captured}
    phases: [firing]
    orders: {Hunter: {fire: [{arc: starboard, target: Quarry, dice: 1}]}}
    expect: {refused: Hunter}

  - name: a raider can lose the sea and win on points
    ships:
      - {name: Raider, side: blue, hull: sloop, at: [5, 2], facing: north}
      - {name: Trader, side: red, hull: large-merchant, at: [8, 8], facing: north}
      - {name: Guard, side: red, hull: third-rate, at: [9, 9], facing: north}
    rounds: 5
    orders: {Raider: {maneuver: 1}, Trader: {surrender: true}}
    expect: {round: 2, winner: blue, tactical_victor: red}

  - name: at the round limit nobody holds the sea, and equal points are a draw
    round_limit: 2
    rounds: 5
    expect: {round: 2, over: true, winner: none, tactical_victor: none}

  - name: half her maneuvers gone makes a ship damaged
    ships:
      - {name: Half, side: blue, hull: third-rate, at: [4, 5], facing: north, lost: [1, 2, 3, 4, 5, 6, 7, 8]}
      - {name: Less, side: red, hull: third-rate, at: [6, 5], facing: north, lost: [1, 2, 3, 4, 5, 6, 7]}
    phases: []
    expect: {ships: {Half: {damaged: true}, Less: {damaged: false}}}
