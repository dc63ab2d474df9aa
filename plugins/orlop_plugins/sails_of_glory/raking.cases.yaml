ruleset: sails-of-glory
defaults:
  rules: [raking]
  phases: [combat]
  orders: {Cleopatra: {fire: [{arc: central}]}}
cases:
  - name: Cleopatra, with firepower 3, deals 4 tokens through the bow
    ships:
      - {name: Cleopatra, side: british, log: amazon, at: [40, 30], heading: 180, hull_lost: 1}
      - {name: Commerce de Bordeaux, side: french, log: temeraire, at: [52, 30], heading: 270}
    dice: {Commerce de Bordeaux: {damage: [1, 1, 1, 1]}}
    expect: {log: ["rakes Commerce de Bordeaux through the bow", "draws 4 from"]}

  - name: and 5 through the stern
    ships:
      - {name: Cleopatra, side: british, log: amazon, at: [40, 30], heading: 180, hull_lost: 1}
      - {name: Commerce de Bordeaux, side: french, log: temeraire, at: [52, 30], heading: 90}
    dice: {Commerce de Bordeaux: {damage: [1, 1, 1, 1, 1]}}
    expect: {log: ["rakes Commerce de Bordeaux through the stern", "draws 5 from"]}

  - name: a third of 4 rounds up to 2
    ships:
      - {name: Cleopatra, side: british, log: amazon, at: [40, 30], heading: 180}
      - {name: Commerce de Bordeaux, side: french, log: temeraire, at: [52, 30], heading: 270}
    dice: {Commerce de Bordeaux: {damage: [1, 1, 1, 1, 1, 1]}}
    expect: {log: ["draws 6 from"]}

  - name: a ruler just inside the corner of the base rakes
    ships:
      - {name: Cleopatra, side: british, log: amazon, at: [40, 30], heading: 180, hull_lost: 1}
      - {name: Commerce de Bordeaux, side: french, log: temeraire, at: [52, 30], heading: 295}
    dice: {Commerce de Bordeaux: {damage: [1, 1, 1, 1]}}
    expect: {log: ["draws 4 from"]}

  - name: one just outside it does not
    ships:
      - {name: Cleopatra, side: british, log: amazon, at: [40, 30], heading: 180, hull_lost: 1}
      - {name: Commerce de Bordeaux, side: french, log: temeraire, at: [52, 30], heading: 298}
    dice: {Commerce de Bordeaux: {damage: [1, 1, 1]}}
    expect: {log: ["draws 3 from"]}
