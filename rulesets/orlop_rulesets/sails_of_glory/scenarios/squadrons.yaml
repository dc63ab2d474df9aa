ruleset: sails-of-glory
title: Squadrons off an island
about: Each side sets out a three-decker, a 74 and a frigate, and must choose which way to round the island.
wind: 0
map:
  size: [140, 100]
  terrain:
    - {kind: shoal, centre: [70, 26], radius: 10}
    - {kind: land, centre: [70, 26], radius: 5}
areas:
  british: [[12, 30], [27, 80]]
  french: [[113, 30], [128, 80]]
ships:
  - {name: Royal George, side: british, log: first-rate}
  - {name: Montagne, side: french, log: first-rate}
  - {name: Commerce de Bordeaux, side: french, log: temeraire}
  - {name: Bellona, side: british, log: bellona}
  - {name: Cleopatra, side: british, log: amazon}
  - {name: Concorde, side: french, log: concorde}
