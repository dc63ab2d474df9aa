ruleset: smoke-on-the-water
defaults:
  rules: [river-currents]
  phases: [orders, movement]
  ships:
    - {name: Down, side: union, vessel: cairo, at: [40, 20], heading: 90, speed: slow}
    - {name: Up, side: confederate, vessel: cairo, at: [140, 40], heading: 270, speed: slow}
    - {name: Idle, side: union, vessel: cairo, at: [40, 60]}
    - {name: Moored, side: union, vessel: cairo, at: [40, 90], anchored: true}

cases:
  - name: the current carries every ship that is not held
    expect: {ships: {Down: {at: [58, 20]}, Up: {at: [128, 40]}, Idle: {at: [43, 60]}, Moored: {at: [40, 90]}}}

  - name: a scenario sets its strength and heading
    current: 5
    current_heading: 180
    expect: {ships: {Idle: {at: [40, 65]}}}

  - name: a drifting ship fetches up short of the bank
    map: {terrain: [{kind: land, outline: [[42, 50], [60, 70]]}]}
    expect: {ships: {Idle: {at: [41, 60], aground: false}}}

  - name: she may ground on a shoal
    map: {terrain: [{kind: sand-bar, outline: [[42, 50], [60, 70]]}]}
    dice: {Idle: {grounding: 1, pounding: 1}}
    expect: {ships: {Idle: {aground: true}}}
