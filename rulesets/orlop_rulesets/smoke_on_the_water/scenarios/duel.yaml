ruleset: smoke-on-the-water
title: A duel of ironclad rams
about: Two ships of the Arkansas class, alike in every way, meet in open water.
map: {size: [160, 120]}
ships:
  - {name: Essex, side: union, vessel: arkansas, navy: union, at: [25, 45], heading: 90, speed: slow}
  - {name: Arkansas, side: confederate, vessel: arkansas, navy: union, at: [135, 75], heading: 270, speed: slow}
