about: >
  Where a gun stands, and what it covers: so many degrees either side of each of its bearings. The
  review names the kinds of mounting, and gives no angles.
provenance: project
rows:
  bow-ports: {title: bow, bearings: [0], traverse: 25, ported: true}
  stern-ports: {title: stern, bearings: [180], traverse: 25, ported: true}
  port-ports: {title: port, bearings: [270], traverse: 35, ported: true}
  starboard-ports: {title: starboard, bearings: [90], traverse: 35, ported: true}
  bow-deck: {title: bow deck, bearings: [0], traverse: 35}
  stern-deck: {title: stern deck, bearings: [180], traverse: 35}
  port-deck: {title: port deck, bearings: [270], traverse: 45}
  starboard-deck: {title: starboard deck, bearings: [90], traverse: 45}
  bow-pivot: {bearings: [0], traverse: 135}
  stern-pivot: {bearings: [180], traverse: 135}
  port-quarter-pivot: {bearings: [315], traverse: 50}
  starboard-quarter-pivot: {bearings: [45], traverse: 50}
  semi-pivot: {title: midships pivot, bearings: [90, 270], traverse: 60}
  bow-armoured-pivot: {title: bow pivot, bearings: [0, 60, 300], traverse: 20, ported: true}
  stern-armoured-pivot: {title: stern pivot, bearings: [120, 180, 240], traverse: 20, ported: true}
  bow-five-port-pivot: {title: bow pivot, bearings: [0, 45, 90, 270, 315], traverse: 20, ported: true}
  stern-five-port-pivot: {title: stern pivot, bearings: [90, 135, 180, 225, 270], traverse: 20, ported: true}
  turret: {bearings: [90, 270], traverse: 80, ported: true, turret: 1}
  fore-turret: {bearings: [0], traverse: 150, ported: true, turret: 1}
  aft-turret: {bearings: [180], traverse: 150, ported: true, turret: 2}
  midships-turret: {bearings: [90, 270], traverse: 60, ported: true, turret: 3}
