about: >
  Ship records, after the real vessels. What a record leaves out is worked out from its length and
  beam. Monitor's speed, guns, and hull and turret armour are secondary. The review gives Virginia's
  heavy casemate, and Osage's single turret of 20 points. The rest is the project's.
provenance: project
rows:
  monitor:
    {title: Monitor, navy: union, configuration: single-turret, length: 179, beam: 42, speed: medium,
     draught: medium, manoeuvrability: good, stack_points: 0, turret_points: 30, guns: {turret: [HSB, HSB]},
     armour: {hull: medium, turret: heavy, deck: light, pilot-house: medium, rudder: medium}}
  passaic:
    {title: Passaic class, navy: union, configuration: single-turret, length: 200, beam: 46, speed: medium,
     draught: medium, manoeuvrability: average, guns: {turret: [SHSB, HSB]},
     armour: {hull: medium, turret: super-heavy, deck: light, pilot-house: heavy, rudder: medium, stack: medium}}
  osage:
    {title: Neosho class, navy: union, configuration: single-turret, length: 180, beam: 45, speed: medium,
     draught: very-shallow, manoeuvrability: average, turret_points: 20, guns: {fore-turret: [HSB, HSB]},
     armour: {hull: light, turret: partial-heavy, deck: light, pilot-house: medium, rudder: light}}
  milwaukee:
    {title: Milwaukee class, navy: union, configuration: double-turret, length: 229, beam: 56, speed: fast,
     draught: shallow, manoeuvrability: average, guns: {fore-turret: [HSB, HSB], aft-turret: [HSB, HSB]},
     armour: {hull: light, turret: heavy, deck: light, pilot-house: medium, rudder: light}}
  roanoke:
    {title: Roanoke, navy: union, configuration: triple-turret, length: 265, beam: 53, speed: medium,
     draught: deep, manoeuvrability: poor,
     guns: {fore-turret: [SHSB, HR], midships-turret: [SHSB, HSB], aft-turret: [HSB, HR]},
     armour: {hull: medium, turret: super-heavy, deck: light, pilot-house: heavy}}
  cairo:
    {title: City class, navy: union, configuration: casemate, length: 175, beam: 51, speed: medium,
     draught: shallow, manoeuvrability: average, high_pressure: true,
     guns: {bow-ports: [MSB, MSB, MR], port-ports: [MR, LSB, LSB], starboard-ports: [MR, LSB, LSB], stern-ports: [LSB, LR]},
     armour: {casemate-bow: medium, casemate-side: light, hull: tinclad, pilot-house: light}}
  tyler:
    {title: timberclad, navy: union, configuration: sidewheel, length: 180, beam: 45, speed: fast,
     draught: shallow, manoeuvrability: average, high_pressure: true,
     guns: {port-ports: [MSB, MSB, MSB], starboard-ports: [MSB, MSB, MSB], stern-ports: [LR]},
     armour: {casemate: tinclad}}
  marmora:
    {title: tinclad, navy: union, configuration: sternwheel, length: 155, beam: 33, speed: medium,
     draught: very-shallow, manoeuvrability: good, high_pressure: true,
     guns: {bow-ports: [LR, LR], port-ports: [LH, LH], starboard-ports: [LH, LH]},
     armour: {casemate: tinclad, pilot-house: tinclad}}
  queen-of-the-west:
    {title: Ellet ram, navy: union, configuration: sidewheel, length: 180, beam: 38, speed: very-fast,
     draught: shallow, manoeuvrability: good, ram: true, high_pressure: true, guns: {bow-deck: [LR]},
     armour: {casemate: cottonclad}}
  sassacus:
    {title: Sassacus class, navy: union, configuration: double-ender, length: 236, beam: 35, speed: very-fast,
     draught: medium, manoeuvrability: average,
     guns: {bow-pivot: [HR], stern-pivot: [HR], port-deck: [MSB, MSB], starboard-deck: [MSB, MSB]}}
  hartford:
    {title: screw sloop, navy: union, configuration: conventional, length: 225, beam: 44, speed: fast,
     draught: deep, manoeuvrability: average, boarders: true,
     guns: {bow-pivot: [LR], port-deck: [MSB, MSB, MSB, MSB, MSB, MSB], starboard-deck: [MSB, MSB, MSB, MSB, MSB, MSB]}}
  mortar-boat:
    {navy: union, configuration: special, length: 60, beam: 25, speed: immobile, draught: very-shallow,
     manoeuvrability: poor, stack_points: 0, guns: {bow-pivot: [SHM]}, armour: {hull: tinclad}}
  virginia:
    {title: Virginia, navy: confederate, configuration: casemate, length: 275, beam: 51, hull: 64, size: very-large,
     speed: medium, draught: deep, manoeuvrability: poor, ram: true,
     guns: {bow-armoured-pivot: [HR], stern-armoured-pivot: [HR], port-ports: [MR, MSB, MSB, MSB], starboard-ports: [MR, MSB, MSB, MSB]},
     armour: {casemate: heavy, hull: medium, deck: light, pilot-house: heavy}}
  tennessee:
    {title: Tennessee, navy: confederate, configuration: casemate, length: 209, beam: 48, speed: medium,
     draught: deep, manoeuvrability: poor, ram: true,
     guns: {bow-five-port-pivot: [HR], stern-five-port-pivot: [HR], port-ports: [MR, MR], starboard-ports: [MR, MR]},
     armour: {casemate: super-heavy, hull: medium, deck: light, pilot-house: heavy}}
  arkansas:
    {title: Arkansas class, navy: confederate, configuration: casemate, length: 165, beam: 35, hull: 38, speed: medium,
     draught: medium, manoeuvrability: average, ram: true,
     guns: {bow-ports: [MC, MC], port-ports: [MR, MSB, MSB], starboard-ports: [MR, MSB, MSB], stern-ports: [MR, MR]},
     armour: {casemate: medium, casemate-stern: tinclad, hull: light, deck: tinclad, pilot-house: light}}
  albemarle:
    {title: Albemarle class, navy: confederate, configuration: casemate, length: 158, beam: 35, speed: medium,
     draught: medium, manoeuvrability: average, ram: true,
     guns: {bow-five-port-pivot: [MR], stern-five-port-pivot: [MR]},
     armour: {casemate: partial-heavy, hull: light, deck: light, pilot-house: medium}}
  general-bragg:
    {title: cottonclad ram, navy: confederate, configuration: sidewheel, length: 208, beam: 33, speed: fast,
     draught: medium, manoeuvrability: good, ram: true, boarders: true, guns: {bow-pivot: [MR], stern-pivot: [LSB]},
     armour: {casemate: cottonclad, hull: cottonclad, hull-bow: light}}
  general-price:
    {title: cottonclad gunboat, navy: confederate, configuration: sidewheel, length: 182, beam: 30, speed: fast,
     draught: shallow, manoeuvrability: good, ram: true, high_pressure: true,
     guns: {bow-pivot: [MSB, MSB], stern-pivot: [MSB, MSB]},
     armour: {casemate: cottonclad, hull: cottonclad, hull-bow: light}}
  david:
    {title: David class, navy: confederate, configuration: special, length: 50, beam: 6, hull: 4, speed: medium,
     draught: very-shallow, manoeuvrability: very-good, spar: true, armour: {hull: tinclad, deck: tinclad}}
