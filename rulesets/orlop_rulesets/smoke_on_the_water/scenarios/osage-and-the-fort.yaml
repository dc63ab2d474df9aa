ruleset: smoke-on-the-water
title: Osage against a fort
about: >
  The Red River, 1864, in an imagined action. The monitor Osage comes upstream to silence an earthwork
  that commands the bend. There are torpedoes in the channel under its guns.
rules: [forts-and-batteries, torpedoes, river-currents]
current: 3
current_heading: 270
map:
  size: [180, 100]
  terrain:
    - {kind: mud-bank, outline: [[60, 86], [100, 72], [140, 74], [170, 88]]}
    - {kind: torpedo-field, outline: [[112, 34], [134, 48]]}
    - {kind: land, outline: [[0, 0], [180, 0], [180, 24], [140, 32], [105, 30], [60, 16], [0, 14]]}
    - {kind: land, outline: [[0, 88], [60, 86], [120, 84], [180, 88], [180, 100], [0, 100]]}
    - {kind: bluff, outline: [[150, 0], [180, 0], [180, 18], [155, 20]]}
ships:
  - {name: Osage, side: union, vessel: osage, at: [18, 55], heading: 90, speed: slow, local_pilot: true}
  - name: Fort DeRussy
    side: confederate
    vessel: fort
    at: [122, 24]
    heading: 200
    guns: {embrasure: [HC, HC, HR], barbette: [HH, MR]}
