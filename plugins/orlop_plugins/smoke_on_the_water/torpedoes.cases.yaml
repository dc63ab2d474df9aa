ruleset: smoke-on-the-water
defaults:
  rules: [torpedoes]
  phases: [orders, movement, torpedoes]
  ships:
    - {name: Cairo, side: union, vessel: cairo, at: [40, 60], heading: 90, speed: slow}
    - {name: David, side: confederate, vessel: david, at: [160, 20]}

cases:
  - name: a torpedo in a field holes her, and shakes her side
    map: &field {terrain: [{kind: torpedo-field, outline: [[50, 40], [60, 80]]}]}
    dice: {Cairo: {field: 4, primer: 6, torpedo: [5, 6]}}
    expect: {ships: {Cairo: {hull: 34, flooding: 4, morale_modifier: -1}}}

  - name: a torpedo may fail to fire
    map: *field
    dice: {Cairo: {field: 4, primer: 7}}
    expect: {ships: {Cairo: {hull: 45}}}

  - name: a spar torpedo fires as it strikes, and may swamp its own boat
    ships:
      - {name: Cairo, side: union, vessel: cairo, at: [60, 60]}
      - {name: David, side: confederate, vessel: david, at: [72, 60], heading: 270, speed: slow}
    dice:
      Cairo: {collision: 1, primer: 8, torpedo: [10, 10]}
      David: {collision: 1, swamping: 3, locking: 10}
    expect: {ships: {Cairo: {hull: 25, flooding: 4}, David: {spar_spent: true, flooding: 1}}}

  - name: a drifting torpedo comes down with the current
    rules: [torpedoes, river-currents]
    current: 6
    rounds: 3
    drifting_torpedoes: [[20, 60]]
    ships:
      - {name: Cairo, side: union, vessel: cairo, at: [40, 60], anchored: true}
      - {name: David, side: confederate, vessel: david, at: [100, 20], anchored: true}
    dice: {Cairo: {primer: 1, torpedo: [1, 1]}}
    expect: {ships: {Cairo: {hull: 43}}}

  - name: a ship sets a torpedo adrift, clear of herself
    rules: [torpedoes, river-currents]
    current: 6
    rounds: 3
    ships:
      - {name: Cairo, side: union, vessel: cairo, at: [40, 60], anchored: true}
      - {name: David, side: confederate, vessel: david, at: [20, 60], anchored: true, torpedoes: 1}
    orders: {David: {release: true}}
    dice: {Cairo: {primer: 1, torpedo: [1, 1]}}
    expect: {ships: {Cairo: {hull: 43}, David: {torpedoes: 0, hull: 4}}}
