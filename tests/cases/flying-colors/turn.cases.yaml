# One case for each part of the turn. The wind blows up the map, and a ten is the die's 0.
ruleset: flying-colors
defaults:
  year: 1812
  wind: 1
  duel: true
  phases: [activation]
  ships:
    - {name: Wasp, side: american, at: 1010, heading: 1}
    - &far {name: Frolic, side: british, at: 5010, activated: true}

cases:
  - name: a ship must spend all her points
    expect: {ships: {Wasp: {at: 1006}}}

  - name: backing spends a point where she lies, and full sail is set as she ends
    orders: {Wasp: {helm: [back, ahead, ahead, ahead, set-full-sail]}}
    expect: {ships: {Wasp: {at: 1007, full_sail: true}}}

  - name: she cannot back twice running
    orders: {Wasp: {helm: [back, back]}}
    expect: {refused: Wasp}

  - name: a side slip keeps her heading
    orders: {Wasp: {helm: [slip-starboard]}}
    expect: {ships: {Wasp: {at: 1107, heading: 1}}}

  - name: she wears through the wind's wake, one point in a hex
    ships: [{name: Wasp, side: american, at: 1010, heading: 2}, *far]
    orders: {Wasp: {helm: [port, ahead, port]}}
    expect: {ships: {Wasp: {heading: 6}}}

  - name: turning into the wind ends her move
    ships: [{name: Wasp, side: american, at: 1010, heading: 3}, *far]
    orders: {Wasp: {helm: [starboard]}}
    expect: {ships: {Wasp: {at: 1010, attitude: aback}}}

  - name: she comes round on her next move
    ships: [{name: Wasp, side: american, at: 1010, heading: 4}, *far]
    orders: {Wasp: {tack: starboard}}
    dice: {Wasp: {tack: [1]}}
    expect: {ships: {Wasp: {at: 1010, heading: 5}}}

  - name: coming round is her one turn in that hex
    ships: [{name: Wasp, side: american, at: 1010, heading: 4}, *far]
    orders: {Wasp: {tack: starboard, helm: [starboard]}}
    dice: {Wasp: {tack: [6]}}
    expect: {refused: Wasp}

  - name: a ship with no points for beating can still bear away
    ships: [{name: Wasp, side: american, at: 1010, heading: 3, rigging_hits: 6}, *far]
    orders: {Wasp: {helm: [port]}}
    expect: {ships: {Wasp: {at: 1010, attitude: reaching}}}

  - name: a dismasted ship cannot
    ships: [{name: Wasp, side: american, at: 1010, heading: 3, rigging_hits: 15}, *far]
    orders: {Wasp: {helm: [port]}}
    expect: {refused: Wasp}

  - name: a throw of the grapples does not let her back twice running
    ships:
      - {name: Wasp, side: american, at: 1010, heading: 1}
      - {name: Frolic, side: british, at: 1110, activated: true}
    orders: {Wasp: {helm: [back, {grapple: Frolic}, back]}}
    dice: {Wasp: {grapple: [9]}}
    expect: {refused: Wasp}

  - name: only one broadside bears on an enemy in her hex
    ships: &crossing
      - {name: Wasp, side: american, at: 0910, heading: 2}
      - {name: Frolic, side: british, at: 1010, heading: 1, activated: true}
    orders: {Wasp: {helm: [ahead, {target: Frolic, aim: rigging}, {target: Frolic, aim: rigging}]}}
    dice: {Frolic: {evasion: [9]}, Wasp: {gun: [2]}}
    expect: {refused: Wasp}

  - name: a ship cannot answer an enemy who is under her stern
    rules: [defensive-fire]
    ships: *crossing
    orders: {Frolic: {defensive_fire: hull}, Wasp: {helm: [ahead]}}
    dice: {Frolic: {evasion: [9], gun: [2]}}
    expect: {log: ["at Wasp's hull, range 1"]}

  - name: a chance to rake in an enemy's hex ends with her move
    rules: [defensive-fire]
    ships:
      - {name: Wasp, side: american, at: 1010, heading: 1}
      - {name: Frolic, side: british, at: 1006, heading: 2}
    orders: {Frolic: {helm: [back]}, Wasp: {defensive_fire: [hull]}}
    dice: {Frolic: {evasion: [9]}, Wasp: {collision: [1], gun: [2]}}
    expect: {log: ["Wasp fires to starboard at Frolic's hull, range 0"]}

  - name: a ship in irons drifts
    phases: [activation, status]
    ships:
      - {name: Wasp, side: american, at: 1010, heading: 4}
      - {name: Frolic, side: british, at: 1510, activated: true}
    dice: {Wasp: {tack: [10]}}
    expect: {ships: {Wasp: {at: 1009, heading: 4}}}

  - name: a friend blocks her line of sight
    ships:
      - {name: Wasp, side: american, at: 1010, heading: 1}
      - {name: Ariel, side: american, at: 1109, activated: true}
      - {name: Frolic, side: british, at: 1209, activated: true}
    orders: {Wasp: {helm: [{target: Frolic, aim: hull}]}}
    expect: {refused: Wasp}

  - name: ending in an enemy's hex risks a collision, which grapples them
    ships:
      - {name: Wasp, side: american, at: 1010, heading: 1}
      - {name: Frolic, side: british, at: 1006, activated: true}
    dice: {Wasp: {collision: [7]}}
    expect: {ships: {Wasp: {rigging_hits: 1, grappled: [Frolic]}, Frolic: {rigging_hits: 1}}}

  - name: a rout in a melee takes the ship
    phases: [activation, melee]
    ships:
      - {name: Wasp, side: american, at: 1010, heading: 1}
      - {name: Frolic, side: british, at: 1110, activated: true}
    orders: {Wasp: {helm: [{grapple: Frolic}]}}
    dice: {Wasp: {grapple: [1], melee: [9]}, Frolic: {melee: [1]}}
    expect: {ships: {Wasp: {at: 1010}, Frolic: {status: captured}}}

  - name: a fire that is not put out burns hull and rigging
    phases: [status]
    ships: [{name: Wasp, side: american, at: 1010, burning: true}, *far]
    dice: {Wasp: {fire: [5]}}
    expect: {ships: {Wasp: {burning: true, hull_hits: 1, rigging_hits: 1}}}

  - name: a ship with no hull left may sink, which wins the duel
    phases: [status, victory]
    ships: [{name: Wasp, side: american, at: 1010, hull_hits: 12}, *far]
    dice: {Wasp: {strike: [10], sinking: [8]}}
    expect: {ships: {Wasp: {status: sunk}}, winner: british, score: {british: 2}}

  - name: a formation reaches further than a group, and a ship outside it rolls for command
    duel: false
    phases: [command, activation]
    ships:
      - {name: Lawrence, side: american, at: 1010, commander: perry}
      - {name: Niagara, side: american, at: 1014}
      - {name: Ariel, side: american, at: 1018}
      - {name: Scorpion, side: american, at: 3010, heading: 2}
      - *far
    dice: {Scorpion: {command: [5]}}
    expect: {ships: {Ariel: {in_command: true}, Scorpion: {in_command: false}}}

  - name: a commander leaves a damaged ship
    duel: false
    phases: [command]
    ships:
      - {name: Lawrence, side: american, at: 1010, commander: perry, hull_hits: 4}
      - {name: Niagara, side: american, at: 1012}
      - *far
    orders: {Lawrence: {shift_flag: Niagara}}
    expect: {ships: {Lawrence: {commander: null}, Niagara: {commander: perry}}}

  - name: a hull hit can kill a commander
    ships:
      - {name: Wasp, side: american, at: 1010, heading: 1}
      - {name: Detroit, side: british, at: 1110, activated: true, commander: barclay}
    orders: {Wasp: {helm: [{target: Detroit, aim: hull}]}}
    dice: {Wasp: {gun: [6]}, Detroit: {wound: [9, 9]}}
    expect: {ships: {Detroit: {commander: null}}}

  - name: a battered fleet breaks on a low roll
    duel: false
    phases: [status, victory]
    ships:
      - {name: Wasp, side: american, at: 1010, hull_hits: 8}
      - {name: Hornet, side: american, at: 1012, hull_hits: 4}
      - *far
    dice: {Wasp: {strike: [9], sinking: [1]}, game: {break: [1]}}
    expect: {winner: british, log: [Wasp rolls 1+0 to sink, rolls 1+0 in its break check, The American fleet breaks.]}
