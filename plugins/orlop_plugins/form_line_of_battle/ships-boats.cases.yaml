ruleset: form-line-of-battle
defaults:
  rules: [ships-boats]
  phases: [boat-work]
  ships:
    - {name: Hunter, side: blue, type: fifth-rate, at: [50, 50], heading: 90, anchored: true}
    - {name: Quarry, side: red, type: fifth-rate, at: [150, 100], heading: 90}

cases:
  - name: she has a boat for every three of her hull, rounding up
    ships:
      - {name: Hunter, side: blue, type: first-rate, at: [50, 50], heading: 90}
      - {name: Consort, side: blue, type: third-rate, at: [70, 50], heading: 90}
      - {name: Quarry, side: red, type: sixth-rate, at: [50, 60], heading: 90}
    expect: {ships: {Hunter: {boats: 4}, Consort: {boats: 4}, Quarry: {boats: 3}}}

  - name: a boat takes two crew parties
    orders: {Hunter: {lower_boat: [crew]}}
    expect: {ships: {Hunter: {boats: 2, crew_parties: 3}, Hunter's boat 1: {crew_parties: 2, firepower: 0}}}

  - name: or one firepower
    orders: {Hunter: {lower_boat: [firepower]}}
    expect: {ships: {Hunter: {firepower: 7, hull: 8}, Hunter's boat 1: {crew_parties: 0, firepower: 1}}}

  - name: she cannot lower more boats than she has
    orders: {Hunter: {lower_boat: [crew, crew, firepower, firepower]}}
    expect: {refused: Hunter}

  - name: nor any while she is under way
    ships:
      - {name: Hunter, side: blue, type: fifth-rate, at: [50, 50], heading: 90}
      - {name: Quarry, side: red, type: fifth-rate, at: [150, 100], heading: 90}
    orders: {Hunter: {lower_boat: [crew]}}
    expect: {refused: Hunter}

  - name: a boat that has landed her passengers can still be rowed
    phases: [boat-work, movement]
    ships:
      - {name: Hunter, side: blue, type: fifth-rate, at: [50, 50], heading: 90, anchored: true}
      - {name: Gig, side: blue, type: boat, at: [50, 52], heading: 90, crew_parties: 2}
      - {name: Quarry, side: red, type: fifth-rate, at: [150, 100], heading: 90}
    orders: {Gig: {unload: true}}
    dice: {Gig: {way: [3, 4]}}
    expect: {ships: {Hunter: {crew_parties: 7}, Gig: {crew_parties: 0, at: [57, 52]}}}

  - name: a boat that comes back is unloaded and hoisted in
    rounds: 2
    special_rules: |
      rule one-trip:
          for form-line-of-battle
          on round_end:
              for ship in ships:
                  carry_out(ship, "weigh")
    orders: {Hunter: {lower_boat: [firepower]}, Hunter's boat 1: {unload: true, hoist_in: true}}
    expect: {ships: {Hunter: {boats: 3, firepower: 8}, Hunter's boat 1: {status: stowed}}}

  - name: an empty boat can take on a new load
    ships:
      - {name: Hunter, side: blue, type: fifth-rate, at: [50, 50], heading: 90}
      - {name: Gig, side: blue, type: boat, at: [50, 52], heading: 90}
      - {name: Quarry, side: red, type: fifth-rate, at: [150, 100], heading: 90}
    orders: {Gig: {embark: crew}}
    expect: {ships: {Hunter: {crew_parties: 3}, Gig: {crew_parties: 2}}}

  - name: any rating damage sinks a boat
    phases: [firing]
    ships:
      - {name: Hunter, side: blue, type: fifth-rate, at: [50, 50], heading: 90}
      - {name: Quarry, side: red, type: boat, at: [50, 60], heading: 90}
    dice: {Hunter: {broadside: [3, 3]}}
    expect: {ships: {Quarry: {status: sunk}}}
