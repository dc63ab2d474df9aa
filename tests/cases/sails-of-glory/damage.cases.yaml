# In a full pool B, dice of 7, 17, 29, 41, 51 and 58 draw a 1 to a 6, and 14 draws a 1 with a crew
# symbol. The highest is drawn first, so that the others keep their places.
ruleset: sails-of-glory
defaults:
  phases: [combat]
  ships:
    - {name: Amazon, side: british, log: amazon, at: [40, 30], heading: 180}
    - {name: Mucius, side: french, log: temeraire, at: [50, 30], heading: 180}
  orders: {Amazon: {fire: [{arc: central}]}}
cases:
  - name: a token worth her Burden fills a box alone, and leaves a part-filled one as it is
    ships:
      - {name: Amazon, side: british, log: amazon, at: [40, 30], heading: 180}
      - {name: Mucius, side: french, log: temeraire, at: [50, 30], heading: 180, hull_damage: 2}
    dice: {Mucius: {damage: [58, 51, 1, 1]}}
    expect: {ships: {Mucius: {burden: 5, hull_lost: 2, hull_damage: 2}}}

  - name: smaller tokens add up, and the surplus is lost
    dice: {Mucius: {damage: [41, 29, 17, 7]}}
    expect: {ships: {Mucius: {hull_lost: 1, hull_damage: 3}}, log: ["(4, 3, 2, 1)"]}

  - name: the largest goes first, in whatever order they are drawn
    dice: {Mucius: {damage: [7, 16, 27, 38]}}
    expect: {ships: {Mucius: {hull_lost: 1, hull_damage: 3}}, log: ["(1, 2, 3, 4)"]}

  - name: each crew symbol fills a crew box
    dice: {Mucius: {damage: [14, 14, 1, 1]}}
    expect: {ships: {Mucius: {crew_lost: 2, hull_lost: 0, hull_damage: 2}}}

  - name: a token is not put back, so the fourth from the top is no longer a 6
    dice: {Mucius: {damage: [60, 59, 58, 57]}}
    expect: {drawn: {b6: 3, b5-crew: 1}}

  - name: an empty pool is refilled
    special_rules: |
      rule thin-pool:
          for sails-of-glory
          add pool z
          add token z1:
              pool = "z"
              copies = 3
              hull = 1
          change shot ball:
              short_pool = "z"
    dice: {Mucius: {damage: [3, 2, 1, 3]}}
    expect: {drawn: {z1: 1}, ships: {Mucius: {hull_damage: 4}}, log: ["Pool z is refilled"]}

  - name: a ship with a full hull track strikes, and the side that holds the sea wins
    phases: [combat, reloading]
    ships:
      - {name: Amazon, side: british, log: amazon, at: [40, 30], heading: 180, crew_lost: 2}
      - {name: Mucius, side: french, log: temeraire, at: [50, 30], heading: 180, hull_lost: 9}
    dice: {Mucius: {damage: [58, 1, 1]}}
    expect: {ships: {Mucius: {status: struck}}, winner: british, score: {british: 105, french: 5}}

  - name: so does one with a full crew track
    ships:
      - {name: Amazon, side: british, log: amazon, at: [40, 30], heading: 180}
      - {name: Mucius, side: french, log: temeraire, at: [50, 30], heading: 180, crew_lost: 9}
    dice: {Mucius: {damage: [14, 1, 1, 1]}}
    expect: {ships: {Mucius: {status: struck, hull_lost: 0}}}

  - name: sisters that strike together draw
    phases: [combat, reloading]
    ships:
      - {name: Amazon, side: british, log: amazon, at: [40, 30], heading: 180, hull_lost: 7}
      - {name: Prize, side: french, log: amazon, at: [50, 30], heading: 180, hull_lost: 7}
    orders: {Amazon: {fire: [{arc: central}]}, Prize: {fire: [{arc: central}]}}
    dice: {Amazon: {damage: [41]}, Prize: {damage: [41]}}
    expect: {over: true, winner: none}

  - name: at the round limit, damage decides
    phases: [reloading]
    round_limit: 1
    orders: {}
    ships:
      - {name: Amazon, side: british, log: amazon, at: [40, 30], hull_lost: 4}
      - {name: Mucius, side: french, log: temeraire, at: [50, 30], hull_lost: 1, crew_lost: 4}
    expect: {winner: british, score: {british: 21, french: 11}}
