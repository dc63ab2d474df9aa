ruleset: smoke-on-the-water
title: Monitor against Virginia
about: >
  Hampton Roads, 9 March 1862. Virginia comes out to finish the wooden fleet, and finds Monitor in her
  way. She has more guns and a ram, but turns badly and cannot follow over the shoals. The fight
  of the day before has damaged her hull, and cost her two guns.
map:
  terrain:
    - {kind: shallows, outline: [[0, 0], [180, 0], [180, 12], [110, 18], [50, 28], [0, 24]]}
    - {kind: land, outline: [[0, 0], [120, 0], [60, 10], [0, 14]]}
    - {kind: shallows, outline: [[70, 102], [100, 94], [135, 100], [150, 120], [60, 120]]}
    - {kind: mud-bank, centre: [102, 110], radius: 8}
ships:
  - {name: Monitor, side: union, vessel: monitor, at: [35, 48], heading: 100, speed: slow}
  - {name: Virginia, side: confederate, vessel: virginia, at: [150, 72], heading: 280, speed: slow, local_pilot: true, hull: 52,
     guns: {bow-armoured-pivot: [HR], stern-armoured-pivot: [HR], port-ports: [MR, MSB, MSB], starboard-ports: [MR, MSB, MSB]}}
special_rules: |
  rule shell-only:
      title "Virginia has only shell"
      about "She came out to burn wooden ships, and carries no bolts for her rifles."
      for smoke-on-the-water
      provenance project
      forbid fire when firer.name == "Virginia" and gun.ordnance == "rifle" and ammunition == "shot":
          because "her rifles have only shell"
