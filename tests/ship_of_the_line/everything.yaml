# A crowded bay, in which every rule has something to work on.
ruleset: ship-of-the-line
rules: [all]
round_limit: 15
in_campaign: true
current: west
map:
  size: [12, 10]
  coastline: [west, south]
  shallows: [[6, 7], [7, 7], [8, 2]]
  islands: [[10, 8]]
  harbours: [[1, 4], [1, 5]]
  estuaries: [[1, 6], [1, 7]]
ships:
  - {name: Flag, side: blue, hull: third-rate, at: [6, 3], facing: south, officers: [admiral, captain, boatswain], lost: [1]}
  - {name: Smasher, side: blue, hull: sixth-rate, at: [7, 5], facing: west, crew: veteran, carronades: {port: 2, starboard: 4}, officers: [gunner, sailing-master]}
  - {name: Tug, side: blue, hull: large-fifth-rate, at: [9, 3], facing: south, officers: [quartermaster]}
  - {name: Volcano, side: blue, hull: bomb-vessel, at: [9, 3], facing: south, towed_by: Tug, officers: [artillerist]}
  - {name: Brander, side: blue, hull: fire-ship, at: [5, 1], facing: south}
  - {name: Infernal, side: blue, hull: explosion-ship, at: [8, 3], facing: south, released: true}
  - {name: Corsair, side: blue, hull: small-galley, at: [5, 5], facing: north}
  - {name: Veteran, side: red, hull: third-rate, at: [6, 4], facing: east, officers: [surgeon, captain]}
  - {name: Raw, side: red, hull: sloop, at: [7, 5], facing: north, crew: green, unready: true}
  - {name: Boat, side: red, hull: cutter, at: [2, 6], facing: west}
  - {name: Launch, side: red, hull: sloop, at: [9, 3], facing: east, lost: [1, 2, 3, 4, 5, 7, 8, 9, 10, 11, 12, 13]}
  - {name: Hulk, side: red, hull: floating-battery, at: [8, 5], facing: north}
  - {name: Martello, side: red, hull: fort, at: [4, 4], guns: {all: 5}}
  - {name: Chain, side: red, hull: boom, at: [5, 6]}
