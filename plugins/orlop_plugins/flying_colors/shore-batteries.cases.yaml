ruleset: flying-colors
defaults:
  rules: [shore-batteries]
  year: 1812
  wind: 1
  duel: true

cases:
  - name: a battery fires in any direction, and does not move
    phases: [activation]
    ships:
      - {name: Fort, side: american, counter: battery-66, at: 1010}
      - {name: Wasp, side: american, at: 3010, activated: true}
      - {name: Frolic, side: british, at: 1008, heading: 2, activated: true}
    orders: {Fort: {helm: [{target: Frolic, aim: hull}]}}
    dice: {Fort: {gun: [5]}}
    expect: {ships: {Fort: {at: 1010}, Frolic: {hull_hits: 1}}}

  - name: a ship cannot sail into a battery's hex
    phases: [activation]
    ships:
      - {name: Fort, side: american, counter: battery-66, at: 1010, activated: true}
      - {name: Frolic, side: british, at: 1012, heading: 1}
    orders: {Frolic: {helm: [ahead, ahead]}}
    expect: {refused: Frolic, ships: {Frolic: {at: 1011}}}

  - name: nor drift into it
    phases: [status]
    ships:
      - {name: Fort, side: american, counter: battery-66, at: 1010}
      - {name: Frolic, side: british, at: 1011, heading: 1, rigging_hits: 15}
    expect: {ships: {Frolic: {at: 1011}}}
