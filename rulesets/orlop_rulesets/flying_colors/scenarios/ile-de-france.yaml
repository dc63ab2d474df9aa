ruleset: flying-colors
title: Île de France, 1810
about: A fleet action of 23 August 1810. The shoals' shapes are the project's.
rules: [anchoring, shoals]
year: 1810
round_limit: 18
audacity: {french: 1, british: 0}
wind: 1
map: {shoals: [Ea, Ef, Eg], banks: {Eb: -2, Ed: -2, Ee: -2, Ec: -1}}
holds_anchorage: french
ships:
  - {name: Bellone, side: french, counter: french-bellone-b, at: 1809, heading: 3, commander: duperre, flagship: true, anchored: true}
  - {name: Minerve, side: french, at: 1807, heading: 3, anchored: true}
  - {name: Ceylon, side: french, at: 1805, heading: 3, anchored: true}
  - {name: Victor, side: french, at: 1605, heading: 3, anchored: true}
  - {name: Sirius, side: british, at: 2020, heading: 1, commander: pym, flagship: true}
  - {name: Iphigenia, side: british, at: 1927, heading: 1}
  - {name: Magicienne, side: british, at: 1923, heading: 1}
  - {name: Nereide, side: british, at: 1817, heading: 1}
