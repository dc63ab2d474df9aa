ruleset: flying-colors
defaults:
  scenario: flying-colors/phoebe-nereide
  rules: [chase]
  phases: [status, victory]

cases:
  - name: a chased ship that leaves the map unhurt wins
    ships:
      - {name: Phoebe, side: british, at: 1520, heading: 4, activated: true}
      - {name: Néréide, side: french, at: 1530, heading: 4, chased: true}
    phases: [activation]
    expect: {winner: french, score: {british: 0, french: 0}, log: [Néréide has got away]}

  - name: one that leaves it damaged loses
    ships:
      - {name: Phoebe, side: british, at: 1520, heading: 4, activated: true}
      - {name: Néréide, side: french, at: 1530, heading: 4, chased: true, counter: gunboat, hull_hits: 2}
    phases: [activation, victory]
    expect: {winner: british}

  - name: she is away when she ends a turn 16 hexes ahead
    ships:
      - {name: Phoebe, side: british, at: 1510}
      - {name: Néréide, side: french, at: 1526, chased: true}
    expect: {winner: french}

  - name: at 15 the chase goes on, and the map is moved to keep her in the middle
    ships:
      - {name: Phoebe, side: british, at: 2112}
      - {name: Néréide, side: french, at: 2127, chased: true}
    expect: {over: false, ships: {Néréide: {at: 1516}, Phoebe: {at: 1501}}}

  - name: the map is not moved so far that a pursuer falls off it
    params: {chase.lead: 30}
    ships:
      - {name: Phoebe, side: british, at: 1505}
      - {name: Néréide, side: french, at: 1625, chased: true}
    expect: {ships: {Néréide: {at: 1621}, Phoebe: {at: 1501}}}

  - name: she wins if she is undamaged at nightfall
    ships:
      - {name: Phoebe, side: british, at: 1512}
      - {name: Néréide, side: french, at: 1515, chased: true}
    rounds: 20
    expect: {winner: french, round: 12, log: [Night falls]}

  - name: a pursuer is 2 points faster until she is within 3 hexes
    ships:
      - {name: Phoebe, side: british, at: 1511, heading: 4}
      - {name: Cherub, side: british, at: 1512, heading: 4}
      - {name: Néréide, side: french, at: 1515, heading: 4, chased: true}
    rounds: 0
    expect:
      ships:
        Phoebe: {movement_points: 6}
        Cherub: {movement_points: 4}
        Néréide: {movement_points: 4, should_run: true}
