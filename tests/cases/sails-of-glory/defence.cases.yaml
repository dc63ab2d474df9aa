# The story that opens the publisher's preview of the Standard Rules.
ruleset: sails-of-glory
cases:
  - name: Defence slides between Mucius and Tourville, and rakes both with grapeshot
    rules: [standard]
    phases: [planning, movement, combat]
    ships:
      - {name: Defence, side: british, log: bellona, at: [54, 37], heading: 180, hull_lost: 2}
      - {name: Mucius, side: french, log: temeraire, at: [59, 45], heading: 90}
      - {name: Tourville, side: french, log: temeraire, at: [34, 45], heading: 90}
    orders:
      Defence:
        load_port: grapeshot
        load_starboard: grapeshot
        fire: [{arc: central, target: Mucius}, {arc: central, target: Tourville}]
    dice:
      Mucius: {damage: [9, 9, 9, 9, 9, 1, 1, 1, 1]}
      Tourville: {damage: [5, 5, 5, 5, 1, 1, 1, 1]}
    expect:
      log: ["rakes Mucius through the stern", "rakes Tourville through the bow"]
      ships:
        Defence: {at: [54, 45], loaded: []}
        Mucius: {crew_lost: 5, hull_lost: 0}
        Tourville: {crew_lost: 4, hull_lost: 0}
