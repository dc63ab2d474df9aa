ruleset: form-line-of-battle
title: The weather gauge
about: >
  An imagined action between two lines of five. The British have the wind and the better crews, and
  must take a raking to bear down. The French wait to leeward in heavier ships.
wind: 0
map: {size: [240, 200]}
ships:
  - {name: Defiance, side: british, type: third-rate, crew: veteran, at: [80, 35], heading: 105}
  - {name: Bellona, side: british, type: third-rate, at: [68, 32], heading: 105}
  - {name: Barfleur, side: british, type: second-rate, crew: veteran, flagship: true, at: [56, 29], heading: 105}
  - {name: Ramillies, side: british, type: third-rate, crew: veteran, at: [44, 26], heading: 105}
  - {name: Audacious, side: british, type: third-rate, crew: veteran, at: [32, 23], heading: 105}
  - {name: Héros, side: french, type: third-rate, crew: veteran, at: [90, 85], heading: 90}
  - {name: Pluton, side: french, type: second-rate, at: [78, 85], heading: 90}
  - {name: Majestueux, side: french, type: first-rate, crew: veteran, flagship: true, at: [66, 85], heading: 90}
  - {name: Scipion, side: french, type: third-rate, at: [54, 85], heading: 90}
  - {name: Zélé, side: french, type: third-rate, at: [42, 85], heading: 90}
