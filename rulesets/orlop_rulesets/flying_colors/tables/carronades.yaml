about: >
  Carronade bonuses, from the publisher's aid card. Every row that applies is added.
provenance: secondary
rows:
  british-3: {firers: [british], range: 3, early: 1, late: 1}
  british-1: {firers: [british], range: 1, early: 1, late: 1}
  american-3: {firers: [american], range: 3, early: 0, late: 1}
  american-1: {firers: [american], range: 1, early: 1, late: 1}
  french-dutch-3: {firers: [french, dutch], range: 3, early: 0, late: 1}
  spanish-1: {firers: [spanish], range: 1, early: 0, late: 1}
  russian-turkish-1: {firers: [russian, turkish], range: 1, early: 0, late: 1}
  hexagonal-3: {firers: [hexagon], range: 3, early: 1, late: 1}
  square-3: {firers: [square], range: 3, early: 2, late: 2}
