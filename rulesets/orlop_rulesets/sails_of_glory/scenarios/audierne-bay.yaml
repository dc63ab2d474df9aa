ruleset: sails-of-glory
title: Audierne Bay
about: >
  13 January 1797. Pellew's two frigates catch a storm-worn 74 on her way home from Ireland, and a
  westerly gale is setting all three on to the Breton shore. The shoals will take only the 74.
  After 30 rounds the ships must claw off the land, and points decide.
wind: 270
round_limit: 30
map:
  size: [120, 90]
  terrain:
    - {kind: shoal, outline: [[100, 12], [120, 12], [120, 80], [102, 80], [93, 62], [96, 34]]}
    - {kind: land, outline: [[96, 0], [120, 0], [120, 90], [100, 90], [109, 74], [113, 48], [109, 18]]}
    - {kind: reef, centre: [78, 16], radius: 4}
ships:
  - {name: Indefatigable, side: british, log: razee, at: [14, 38], heading: 90}
  - {name: Amazon, side: british, log: amazon, at: [6, 68], heading: 70}
  - {name: Droits de l'Homme, side: french, log: temeraire, at: [48, 46], heading: 140, hull_damage: 3, crew_lost: 1}
