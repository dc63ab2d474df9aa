# The bundled scenarios' own special rules. A case that gives its own ships keeps the rest.
ruleset: flying-colors
cases:
  - name: Kingston ends as the Royal George anchors beside 1620, before she can roll to strike
    scenario: flying-colors/kingston-harbor
    ships:
      - {name: Royal George, side: british, at: 1720, heading: 6, hull_hits: 7}
      - {name: Oneida, side: american, at: 2434, activated: true}
    phases: [activation, status, victory]
    orders: {Royal George: {helm: [anchor]}}
    dice: {Royal George: {command: [1]}}
    expect: {winner: british, round: 1, ships: {Royal George: {status: afloat}}}

  - name: at Kingston the Royal George stops at the edge of the map, and the battle goes on
    scenario: flying-colors/kingston-harbor
    ships:
      - {name: Royal George, side: british, at: 3001, heading: 1}
      - {name: Oneida, side: american, at: 2434, activated: true}
    phases: [activation, status, victory]
    dice: {Royal George: {command: [1]}}
    expect: {over: false, ships: {Royal George: {status: afloat, at: 3001}}}

  - name: Kingston goes on if she anchors two hexes from 1620
    scenario: flying-colors/kingston-harbor
    ships:
      - {name: Royal George, side: british, at: 1721, heading: 6}
      - {name: Oneida, side: american, at: 2434, activated: true}
    phases: [activation, status, victory]
    orders: {Royal George: {helm: [anchor]}}
    dice: {Royal George: {command: [1]}}
    expect: {over: false}

  - name: Kingston is the Americans' when the Royal George strikes, though the Oneida follows
    scenario: flying-colors/kingston-harbor
    ships:
      - {name: Royal George, side: british, at: 2027, hull_hits: 7}
      - {name: Oneida, side: american, at: 2434, hull_hits: 7}
    phases: [status, victory]
    dice: {Royal George: {strike: [9]}, Oneida: {strike: [9]}}
    expect: {winner: american, ships: {Oneida: {status: struck}}}

  - name: Kingston ends, and is the British's, when the Oneida strikes first
    scenario: flying-colors/kingston-harbor
    ships:
      - {name: Oneida, side: american, at: 2434, hull_hits: 7}
      - {name: Julia, side: american, at: 2234}
      - {name: Royal George, side: british, at: 2027, hull_hits: 7}
    phases: [status, victory]
    dice: {Royal George: {strike: [9]}, Oneida: {strike: [9]}}
    expect: {winner: british, round: 1}

  - name: Kingston is the British's if nothing happens in 12 turns
    scenario: flying-colors/kingston-harbor
    without: [wind-shifts]
    phases: [victory]
    rounds: 20
    expect: {winner: british, round: 12}

  - name: at Kingston the British make no break check
    scenario: flying-colors/kingston-harbor
    ships:
      - {name: Royal George, side: british, at: 2027, hull_hits: 4}
      - {name: Oneida, side: american, at: 2434}
    phases: [victory]
    expect: {over: false, sides: {british: {losses: 5}}}

  - name: at Kingston the Royal George may not weigh before the Oneida comes
    scenario: flying-colors/kingston-harbor
    ships:
      - {name: Royal George, side: british, at: 2027, anchored: true}
      - {name: Oneida, side: american}
    phases: [activation]
    orders: {Oneida: {enter: false}, Royal George: {helm: [weigh]}}
    expect: {refused: Royal George}

  - name: unless she is damaged
    scenario: flying-colors/kingston-harbor
    ships:
      - {name: Royal George, side: british, at: 2027, anchored: true, hull_hits: 4}
      - {name: Oneida, side: american}
    phases: [activation]
    orders: {Oneida: {enter: false}, Royal George: {helm: [weigh]}}
    dice: {Royal George: {command: [1]}}
    expect: {ships: {Royal George: {anchored: false}}}

  - name: at Kingston the Americans enter between 1434 and 2434
    scenario: flying-colors/kingston-harbor
    phases: []
    orders: {Oneida: {place: "2534"}}
    expect: {refused: Oneida}

  - name: Lake Ontario has no turn limit, and is played until a side breaks
    scenario: flying-colors/lake-ontario
    without: [wind-shifts]
    phases: [victory]
    rounds: 40
    expect: {over: false, round: 40}

  - name: at Valcour Island the Enterprise may not weigh until she is attacked
    scenario: flying-colors/valcour-island
    ships:
      - {name: Enterprise, side: american, at: 1515, heading: 4, anchored: true}
      - {name: Maria, side: british, at: 4917, activated: true}
    phases: [activation]
    orders: {Enterprise: {helm: [weigh]}}
    expect: {refused: Enterprise}

  - name: at Halifax the Boston is never in Manly's command
    scenario: flying-colors/halifax
    phases: [command]
    orders: {american: {split: [{ship: Boston}]}}
    expect: {refused: american}

  - name: at Halifax the Boston breaks by herself, and her fleet fights on
    scenario: flying-colors/halifax
    ships:
      - {name: Hancock, side: american, at: 3421}
      - {name: Boston, side: american, counter: frigate, at: 3427, hull_hits: 7}
      - {name: Rainbow, side: british, at: 4210}
    phases: [status, victory]
    dice: {Boston: {break: [1]}}
    expect: {over: false, ships: {Boston: {status: withdrawn}}, sides: {american: {losses: 0}}}

  - name: at Flamborough Head the British have the Alliance on a 7, and not on a 6
    scenario: flying-colors/flamborough-head
    phases: []
    by_round:
      1: {dice: {game: {alliance: [6]}}, expect: {ships: {Alliance: {side: american}}}}
      2: {dice: {game: {alliance: [7]}}, expect: {log: [The British have the Alliance]}}

  - name: at Guernsey the British have the first initiative without a roll
    scenario: flying-colors/guernsey
    phases: [initiative]
    expect: {log: [British win the initiative]}

  - name: and at Lissa
    scenario: flying-colors/lissa
    phases: [initiative]
    expect: {log: [British win the initiative], ships: {Amphion: {shape: hexagon}}}

  - name: at Lake Erie they have the first two, and the third is rolled for
    scenario: flying-colors/lake-erie
    phases: [initiative]
    by_round:
      2: {expect: {log: [British win the initiative]}}
      3: {dice: {game: {initiative: [9, 1]}}, expect: {log: [American win the initiative]}}

  - name: a British Alliance may fire on the Bonhomme Richard
    scenario: flying-colors/flamborough-head
    ships:
      - {name: Alliance, side: american, at: 2625, heading: 2}
      - {name: Bonhomme Richard, side: american, at: 2623, activated: true}
      - {name: Pallas, side: american, at: 3025, activated: true}
      - {name: Serapis, side: british, at: 4729, activated: true}
    phases: [activation]
    dice: {game: {alliance: [9]}, Alliance: {gun: [10]}}
    orders: {Alliance: {helm: [{target: Bonhomme Richard, aim: rigging}]}}
    expect: {log: [Alliance fires to port at Bonhomme Richard]}

  - name: but not on the Pallas in the same place
    scenario: flying-colors/flamborough-head
    ships:
      - {name: Alliance, side: american, at: 2625, heading: 2}
      - {name: Pallas, side: american, at: 2623, activated: true}
      - {name: Bonhomme Richard, side: american, at: 3025, activated: true}
      - {name: Serapis, side: british, at: 4729, activated: true}
    phases: [activation]
    dice: {game: {alliance: [9]}}
    orders: {Alliance: {helm: [{target: Pallas, aim: rigging}]}}
    expect: {refused: Alliance}

  - name: the Alliance is the Americans' for good once she strays more than 10 hexes
    scenario: flying-colors/flamborough-head
    ships:
      - {name: Alliance, side: american, at: 2625, heading: 3}
      - {name: Pallas, side: american, at: 2605, activated: true}
      - {name: Bonhomme Richard, side: american, at: 3025, activated: true}
      - {name: Serapis, side: british, at: 4729, activated: true}
    phases: [activation]
    rounds: 2
    dice: {game: {alliance: [9]}}
    expect: {log: [The Alliance strays], ships: {Alliance: {side: american}}}

  - name: the battery fires at the Hebrus on 4, and at the Étoile on 5
    scenario: flying-colors/hebrus-etoile
    rules: []
    phases: [status]
    by_round:
      1:
        dice: {game: {battery: [4]}, Hebrus: {bombardment: [9]}}
        expect: {ships: {Hebrus: {rigging_hits: 2}, Étoile: {rigging_hits: 0}}}
      2:
        dice: {game: {battery: [5]}, Étoile: {bombardment: [9]}}
        expect: {ships: {Hebrus: {rigging_hits: 2}, Étoile: {rigging_hits: 2}}}

  - name: the Trumbull may not set full sail, even with sound rigging
    scenario: flying-colors/trumbull-iris
    rules: []
    ships:
      - {name: Trumbull, side: american, at: 1515, heading: 2}
      - {name: Iris, side: british, at: 2802, activated: true}
    phases: [activation]
    orders: {Trumbull: {helm: [ahead, ahead, ahead, ahead, set-full-sail]}}
    expect: {refused: Trumbull}
