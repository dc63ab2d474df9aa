about: >
  The single figures. A chance is the highest roll of a ten-sided die that succeeds, a share is in
  hundredths, and lengths are in centimetres.
provenance: project
rows:
  table-width: {value: 180}
  table-depth: {value: 120}
  model-scale: {value: 600, provenance: source}
  base-margin: {value: 1, provenance: source}
  flotation-share: {title: flotation as a share of hull points, value: 50}
  stack-share: {title: stack points as a share of hull points, value: 25}
  gun-worth: {title: the points that each gun adds to a ship's worth, value: 2}

  pivot-turn: {title: the degrees that a sidewheeler turns in place, value: 90}
  grounding-per-depth: {value: 2}
  grounding-waterlogged: {value: 2}
  grounding-pilot: {value: -2}
  grounding-on-purpose: {value: 5}
  grounding-threshold: {title: taken off a grounding's damage roll, value: 8}
  refloating-chance: {value: 4}
  refloating-astern: {value: 2}
  refloating-damaged: {value: -1}
  refloating-per-attempt: {value: -1}

  contact: {title: the gap within which two bases touch, value: 2}
  run-up: {title: the run that a blow needs to have any force, value: 4}
  collision-per-speed: {value: 2}
  collision-threshold: {title: taken off a collision's damage roll, value: 7}
  collision-own-stem: {title: added to the striker's own damage roll, value: -4}
  ram: {title: added against a ram's victim and taken off for the ram, value: 4}
  damage-per-leak: {title: the damage that makes each further flooding point, value: 6}
  wheel-smashing-chance: {value: 6}
  locking-grapnels: {title: added to the chance of locking for an order to board, value: 4}
  parting-chance: {value: 6}
  sheer: {title: the degrees that a collision turns a ship aside, value: 20}

  base-chance: {title: base chance to hit, value: 5, provenance: source}
  obscured: {value: -2}
  deviation-die: {value: 5, provenance: source}
  sure-deflection: {title: the armour figure that needs no roll, value: 13}
  jammed-turret-traverse: {value: 15}
  waterline-leak-chance: {value: 7}
  boiler-chance: {value: 3}
  captain-chance: {title: the chance that a pilot house hit kills the captain, value: 3}
  pilot-chance: {value: 4}
  pilot-die: {title: the die for the turns without a pilot, value: 3}
  pilot-house-points: {value: 12}
  unsteerable-chance: {value: 5}
  blast-reach: {value: 8}

  boarding-ironclad: {value: -3, provenance: source}
  boarding-deck-guns: {value: -1}
  boarding-party: {value: 1}

  morale-fails: {title: the highest total that fails, value: 2, provenance: source}
  morale-surges: {title: the lowest total that surges forward, value: 12, provenance: source}
  morale-half-hull: {value: -1, provenance: source}
  morale-quarter-hull: {value: -3}
  morale-no-captain: {value: -1}
  close-range: {title: the range within which a beaten ship surrenders, value: 25}
  escape-range: {title: the range at which a retreating ship has got away, value: 60}
  scuttling-chance: {value: 5}

  fire-per-marker: {value: 1, provenance: source}
  fire-per-turn: {value: 1}
  fire-damaged: {value: 1}
  fire-abandoned: {value: 3}
  fire-catches: {title: the lowest total at which a fire burns, value: 10}
  fire-rages: {title: the lowest total at which it is out of control, value: 14}
  fire-die: {value: 5}
  raging-fire-die: {value: 10}
  magazine-chance: {value: 2}

  repair-chance: {value: 5}
  beyond-repair: {title: the lowest roll that finds damage past mending, value: 10}
  leak-stopping-chance: {value: 6}
  pumping: {title: the flotation that a dry ship regains each turn, value: 1}
