about: >
  Where a shot can strike, the armour that covers it, and what it harms. The review describes the
  harms, and its list of places is lost.
provenance: project
rows:
  hull: {area: hull, harm: hull}
  casemate: {area: casemate, harm: hull}
  deck: {area: deck, harm: hull}
  waterline: {area: hull, harm: leak}
  below-the-armour: {title: hull below the armour, harm: leak}
  stack: {area: stack, harm: stack}
  turret: {area: turret, harm: turret}
  turret-ring: {harm: turret-jam}
  gun: {title: battery, area: casemate, harm: gun}
  gun-port: {title: open gun port, harm: gun-port}
  port-shutter: {harm: port-jam}
  rudder: {area: rudder, harm: rudder}
  paddlewheel: {area: paddlewheel, harm: machinery}
  machinery: {area: hull, harm: boiler}
  pilot-house: {area: pilot-house, harm: pilot-house}
  magazine: {area: hull, harm: magazine}
  special: {harm: hull}
