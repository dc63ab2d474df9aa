about: >
  The guns, with the centimetres at which each range band ends. The review has 18 cm short for a heavy
  smoothbore, and 45 cm short for a heavy howitzer.
provenance: project
rows:
  very-light-rifle: {aliases: [VLR], ordnance: rifle, weight: very-light, ranges: [8, 20, 40, 60, 80]}
  light-rifle: {aliases: [LR], ordnance: rifle, weight: light, ranges: [10, 25, 45, 70, 95]}
  medium-rifle: {aliases: [MR], ordnance: rifle, weight: medium, ranges: [10, 28, 52, 80, 110]}
  heavy-rifle: {aliases: [HR], ordnance: rifle, weight: heavy, ranges: [10, 30, 58, 90, 125]}
  super-heavy-rifle: {aliases: [SHR], ordnance: rifle, weight: super-heavy, ranges: [12, 32, 62, 95, 135]}
  very-light-smoothbore: {aliases: [VLSB], ordnance: smoothbore, weight: very-light, ranges: [6, 14, 26, 40, 55]}
  light-smoothbore: {aliases: [LSB], ordnance: smoothbore, weight: light, ranges: [8, 18, 32, 48, 65]}
  medium-smoothbore: {aliases: [MSB], ordnance: smoothbore, weight: medium, ranges: [10, 22, 38, 56, 75]}
  heavy-smoothbore: {aliases: [HSB], ordnance: smoothbore, weight: heavy, ranges: [10, 24, 42, 62, 85]}
  super-heavy-smoothbore: {aliases: [SHSB], ordnance: smoothbore, weight: super-heavy, ranges: [12, 26, 45, 66, 90]}
  medium-columbiad: {aliases: [MC], ordnance: columbiad, weight: medium, ranges: [10, 24, 44, 68, 100]}
  heavy-columbiad: {aliases: [HC], ordnance: columbiad, weight: heavy, ranges: [10, 26, 48, 74, 110]}
  super-heavy-columbiad: {aliases: [SHC], ordnance: columbiad, weight: super-heavy, ranges: [12, 28, 52, 80, 120]}
  very-light-howitzer: {aliases: [VLH], ordnance: howitzer, weight: very-light, ranges: [12, 28, 40, 52, 64]}
  light-howitzer: {aliases: [LH], ordnance: howitzer, weight: light, ranges: [15, 35, 50, 65, 80]}
  medium-howitzer: {aliases: [MH], ordnance: howitzer, weight: medium, ranges: [18, 42, 60, 76, 92]}
  heavy-howitzer: {aliases: [HH], ordnance: howitzer, weight: heavy, ranges: [20, 50, 70, 88, 105]}
  medium-mortar: {aliases: [MM], ordnance: mortar, weight: medium, ranges: [25, 50, 75, 100, 125]}
  heavy-mortar: {aliases: [HM], ordnance: mortar, weight: heavy, ranges: [30, 60, 90, 120, 150]}
  super-heavy-mortar: {aliases: [SHM], ordnance: mortar, weight: super-heavy, ranges: [35, 70, 105, 140, 175]}
