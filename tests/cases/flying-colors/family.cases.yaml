# What the words of the family `age-of-sail` come to in Flying Colors.
ruleset: flying-colors
defaults:
  year: 1812
  wind: 2
  duel: true
  ships:
    - {name: Chesapeake, side: american, at: "1010", heading: 1}
    - {name: Shannon, side: british, at: "1410", heading: 1}
  phases: []

cases:
  - name: three steps of accuracy are five pips on the d10, and the attack is announced
    special_rules: |
      rule dusk:
          for flying-colors
          modify accuracy:
              subtract 3
          on attacked:
              award(firer.side, 8 * gunshots(firer, target))
    phases: [activation]
    orders: {Chesapeake: {helm: [{target: Shannon, aim: hull}]}}
    dice: {Chesapeake: {gun: [8]}}
    expect: {ships: {Shannon: {hull_hits: 0}}, score: {american: 4}, log: [roll 8-4]}

  - name: a ban on attacks stops her guns
    special_rules: |
      rule truce:
          for flying-colors
          forbid attack:
              because "there is a truce"
    phases: [activation]
    orders: {Chesapeake: {helm: [{target: Shannon, aim: hull}]}}
    expect: {refused: Chesapeake}

  - name: a step of pace is a movement point, and does not move a hulk
    special_rules: |
      rule coppered:
          for flying-colors
          modify pace:
              add 1
    ships:
      - {name: Chesapeake, side: american, at: "1010", heading: 1}
      - {name: Shannon, side: british, at: "1410", heading: 1, rigging_hits: 15}
    expect: {ships: {Chesapeake: {movement_points: 6}, Shannon: {movement_points: 0}}}

  - name: four hits are two on the hull and one aloft, and are mended alike
    special_rules: |
      rule carpenter:
          for flying-colors
          on round_start:
              take_hits(ships[1], 8)
              mend_hits(ships[1], 4)
    expect: {ships: {Chesapeake: {hull_hits: 2, rigging_hits: 1}}}

  - name: a prize that is retaken is worth nothing to the enemy
    special_rules: |
      rule rising:
          for flying-colors
          on round_start:
              give_up(all_ships[2])
          on round_end:
              retake(all_ships[2])
    expect: {ships: {Shannon: {in_action: true, bounty: 0}}, log: [Shannon strikes]}

  - name: a duel goes on while one ship is held back, and she comes in beside her taken hex
    special_rules: |
      rule late:
          for flying-colors
          on game_start:
              hold_back(all_ships[2])
              set all_ships[1].at = all_ships[2].at
          on round_start when round == 3:
              bring_in(all_ships[2])
    phases: [status, victory]
    rounds: 3
    expect: {over: false, ships: {Shannon: {in_action: true, at: "1309"}}}

  - name: the wind backs by sixths of a turn
    special_rules: |
      rule backing:
          for flying-colors
          on round_start:
              shift_wind(-2)
          on round_end when to_windward(ships[2], ships[1]):
              award("british", 1)
    expect: {wind: 6, score: {british: 1}}
