about: >
  Hit locations for rolls of 1 to 9. A 10 is rolled again under 'critical', and 'special' leads to a
  third roll. The review gives three results: a casemate on 3 from the side, and on a single turret
  monitor a special on 6, and then a gun port on 2.
provenance: project
rows:
  casemate:
    title: conventional or casemate vessel
    bow: [hull, casemate, casemate, casemate, casemate, gun, waterline, stack, pilot-house]
    side: [hull, hull, casemate, casemate, casemate, casemate, gun, waterline, stack]
    stern: [hull, casemate, casemate, casemate, gun, waterline, stack, rudder, rudder]
    plunging: [deck, deck, deck, deck, deck, casemate, casemate, gun, stack]
    critical: [below-the-armour, below-the-armour, pilot-house, rudder, machinery, special, special, special, machinery, port-shutter]
    special: [gun-port, gun-port, gun-port, gun-port, port-shutter, port-shutter, port-shutter, below-the-armour, machinery, magazine]
  sidewheel:
    bow: [hull, hull, casemate, casemate, paddlewheel, gun, waterline, stack, pilot-house]
    side: [hull, hull, casemate, casemate, casemate, paddlewheel, gun, waterline, stack]
    stern: [hull, hull, casemate, casemate, paddlewheel, gun, waterline, stack, rudder]
    plunging: [deck, deck, deck, deck, deck, casemate, paddlewheel, gun, stack]
    critical: [below-the-armour, below-the-armour, pilot-house, rudder, machinery, special, special, machinery, machinery, pilot-house]
    special: [gun-port, gun-port, gun-port, gun-port, port-shutter, port-shutter, machinery, below-the-armour, machinery, magazine]
  double-ender:
    bow: [hull, hull, hull, casemate, paddlewheel, gun, waterline, stack, rudder]
    side: [hull, hull, hull, casemate, casemate, paddlewheel, gun, waterline, stack]
    stern: [hull, hull, hull, casemate, paddlewheel, gun, waterline, stack, rudder]
    plunging: [deck, deck, deck, deck, deck, deck, paddlewheel, gun, stack]
    critical: [below-the-armour, below-the-armour, pilot-house, waterline, machinery, special, special, machinery, machinery, pilot-house]
    special: [gun-port, gun-port, gun-port, gun-port, port-shutter, port-shutter, machinery, below-the-armour, machinery, magazine]
  sternwheel:
    bow: [hull, hull, casemate, casemate, casemate, gun, waterline, stack, pilot-house]
    side: [hull, hull, casemate, casemate, casemate, casemate, gun, waterline, stack]
    stern: [hull, casemate, paddlewheel, paddlewheel, paddlewheel, gun, waterline, stack, rudder]
    plunging: [deck, deck, deck, deck, deck, casemate, paddlewheel, gun, stack]
    critical: [below-the-armour, below-the-armour, pilot-house, rudder, machinery, special, special, machinery, paddlewheel, pilot-house]
    special: [gun-port, gun-port, gun-port, gun-port, port-shutter, port-shutter, machinery, below-the-armour, machinery, magazine]
  single-turret:
    title: single turret monitor
    bow: [hull, hull, deck, turret, turret, turret, turret, waterline, pilot-house]
    side: [hull, hull, hull, deck, turret, turret, turret, waterline, stack]
    stern: [hull, hull, deck, turret, turret, turret, turret, waterline, stack]
    plunging: [deck, deck, deck, deck, deck, deck, deck, turret, turret]
    critical: [below-the-armour, waterline, pilot-house, rudder, machinery, special, special, special, pilot-house, port-shutter]
    special: [gun-port, gun-port, gun-port, port-shutter, port-shutter, turret-ring, turret-ring, turret-ring, machinery, magazine]
  multiple-turret:
    title: double or triple turret monitor
    bow: [hull, hull, deck, turret, turret, turret, turret, waterline, pilot-house]
    side: [hull, hull, deck, turret, turret, turret, turret, waterline, stack]
    stern: [hull, hull, deck, turret, turret, turret, turret, waterline, stack]
    plunging: [deck, deck, deck, deck, deck, deck, turret, turret, turret]
    critical: [below-the-armour, waterline, pilot-house, rudder, machinery, special, special, special, pilot-house, port-shutter]
    special: [gun-port, gun-port, gun-port, port-shutter, port-shutter, turret-ring, turret-ring, turret-ring, machinery, magazine]
  special:
    title: special vessel
    bow: [hull, hull, hull, hull, deck, deck, waterline, waterline, stack]
    side: [hull, hull, hull, hull, deck, waterline, waterline, machinery, stack]
    stern: [hull, hull, hull, deck, waterline, waterline, rudder, rudder, stack]
    plunging: [deck, deck, deck, deck, deck, deck, deck, machinery, stack]
    critical: [below-the-armour, below-the-armour, below-the-armour, pilot-house, pilot-house, special, rudder, rudder, machinery, machinery]
    special: [gun, gun, gun, gun, below-the-armour, below-the-armour, machinery, machinery, machinery, magazine]
