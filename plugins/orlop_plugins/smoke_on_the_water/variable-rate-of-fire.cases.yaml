ruleset: smoke-on-the-water
defaults:
  rules: [variable-rate-of-fire]
  phases: [gunnery]
  rounds: 4
  orders: {Passaic: {fire: {target: Bragg, ammunition: shot}}}

cases:
  - name: a heavy gun fires every other turn
    ships:
      - {name: Passaic, side: union, vessel: passaic, at: [40, 60], guns: {turret: [HSB]}}
      - &target {name: Bragg, side: confederate, vessel: general-bragg, at: [95, 60]}
    dice: {Passaic: {gun: [9, 9]}}
    expect: {ships: {Passaic: {guns_ready: 1}}}

  - name: a super heavy gun fires every third turn, and a light one every turn
    ships:
      - {name: Passaic, side: union, vessel: passaic, at: [40, 60], guns: {turret: [SHSB, LR]}}
      - *target
    dice: {Passaic: {gun: [9, 9, 9, 9, 9, 9]}}
    expect: {ships: {Passaic: {guns_ready: 1}}}
