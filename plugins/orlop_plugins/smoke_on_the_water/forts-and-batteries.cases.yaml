ruleset: smoke-on-the-water
defaults:
  rules: [forts-and-batteries]
  phases: [gunnery]
  map: {terrain: [{kind: land, outline: [[0, 0], [180, 30]]}]}
  ships:
    - {name: Osage, side: union, vessel: osage, at: [60, 42], speed: slow, guns: {fore-turret: [HSB]}}
    - {name: Battery, side: confederate, vessel: battery, at: [60, 22], heading: 180, guns: {embrasure: [MSB]}}
  orders:
    Osage: {fire: {target: Battery, ammunition: shot}}
    Battery: {fire: {target: Osage, ammunition: shot}}

cases:
  - name: an earthwork may turn a shot, and its steady guns add 1
    dice: {Osage: {gun: 1}, Battery: {location: 1, armour: 6, gun: 9}}
    expect: {log: ["parapet (earthwork), glances off", "needing 6: 9"]}

  - name: works fire last, so a gun that is hit does not reply
    dice: {Osage: {gun: 1}, Battery: {location: 9, armour: 10, suppression: 10}}
    expect: {refused: Battery, ships: {Battery: {guns_left: 0}}}

  - name: damage may suppress the gunners, for that turn only
    rounds: 2
    dice: {Osage: {gun: [1, 9]}, Battery: {location: 7, suppression: 2, gun: 9}}
    expect: {log: ["driven to shelter"], ships: {Battery: {hull: 14, suppressed: false}}}

  - name: works cannot move
    phases: [orders]
    orders: {Battery: {speed: slow}}
    expect: {refused: Battery}
