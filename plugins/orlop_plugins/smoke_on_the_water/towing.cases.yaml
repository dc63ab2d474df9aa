ruleset: smoke-on-the-water
defaults:
  rules: [towing]
  phases: [orders, movement, towing]
  ships:
    - {name: Tyler, side: union, vessel: tyler, at: [52, 60], heading: 90, speed: slow}
    - {name: Cairo, side: union, vessel: cairo, at: [40, 60], heading: 90, towed_by: Tyler}
    - &enemy {name: Bragg, side: confederate, vessel: general-bragg, at: [160, 20]}

cases:
  - name: a tow follows her tug, who can go no faster than slow
    expect: {ships: {Tyler: {at: [67, 60], top_speed: 1}, Cairo: {at: [55, 60]}}}

  - name: a ship under tow cannot steam
    orders: {Cairo: {speed: slow}}
    expect: {refused: Cairo}

  - name: a tug casts off
    orders: {Tyler: {cast_off: true}}
    expect: {ships: {Cairo: {towed_by: none}, Tyler: {top_speed: 3}}}

  - name: a line is passed to a friend aground, and hauls her off
    rounds: 2
    ships: &aground
      - {name: Tyler, side: union, vessel: tyler, at: [37, 66], heading: 90, speed: slow}
      - {name: Cairo, side: union, vessel: cairo, at: [40, 60], heading: 90, aground: true}
      - *enemy
    orders: {Tyler: {tow: Cairo}}
    dice: {Tyler: {haul: 5}}
    expect: {ships: {Cairo: {aground: false, towed_by: Tyler, heading: 103}}}

  - name: if she holds fast, the line parts
    rounds: 2
    ships: *aground
    orders: {Tyler: {tow: Cairo}}
    dice: {Tyler: {haul: 6}}
    expect: {ships: {Cairo: {aground: true, towed_by: none, at: [40, 60]}}}
