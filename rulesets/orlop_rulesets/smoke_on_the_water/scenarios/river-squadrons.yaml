ruleset: smoke-on-the-water
title: Squadrons on the Mississippi
about: >
  Summer 1862, in an imagined action. Union gunboats come down with the current, and meet Arkansas and
  the rams of the River Defense Fleet. The sides place their ships in turn.
rules: [river-currents, towing]
current: 3
current_heading: 90
map:
  size: [220, 120]
  terrain:
    - {kind: sand-bar, outline: [[95, 22], [120, 18], [140, 24], [118, 32]]}
    - {kind: mud-bank, outline: [[40, 108], [80, 96], [120, 106]]}
    - {kind: land, outline: [[0, 0], [220, 0], [220, 10], [160, 16], [110, 12], [50, 8], [0, 12]]}
    - {kind: land, outline: [[0, 110], [60, 106], [130, 106], [220, 112], [220, 120], [0, 120]]}
ships:
  - {name: Carondelet, side: union, vessel: cairo, speed: slow}
  - {name: Cincinnati, side: union, vessel: cairo, speed: slow}
  - {name: Tyler, side: union, vessel: tyler, speed: slow}
  - {name: Arkansas, side: confederate, vessel: arkansas, speed: slow, local_pilot: true}
  - {name: General Bragg, side: confederate, vessel: general-bragg, speed: slow, local_pilot: true,
     guns: {bow-pivot: [MR, MR], stern-pivot: [MSB]}}
  - name: Little Rebel
    side: confederate
    speed: slow
    local_pilot: true
    record:
      title: cottonclad screw ram
      navy: confederate
      configuration: conventional
      length: 140
      beam: 28
      speed: fast
      draught: medium
      manoeuvrability: very-good
      ram: true
      guns: {bow-pivot: [LR, LR], stern-pivot: [LR]}
      armour: {casemate: cottonclad, hull: cottonclad}
