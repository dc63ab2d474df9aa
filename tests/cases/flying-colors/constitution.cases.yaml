# The book's second example of play: turns 3 to 5 of Constitution's duel with Cyane and Levant. The
# book prints no hexes, but its moves and ranges fix how the ships lie from each other. The set-up and
# turns 1 and 2 are the project's. In a list of answers, each null or false lets one chance go by.
ruleset: flying-colors
cases:
  - name: the duel plays as the book tells it
    scenario: flying-colors/constitution-levant
    special_rules: |
      rule the-slip-in-turn-5:
          about "The book has Constitution fire on her own row, though 7 hull hits should move her."
          for flying-colors
          modify row_shifts when round == 5 and firer.name == "Constitution" and firer.hull_hits == 7:
              subtract 1
    stacked_deck: [
      # Each turn's cards: the American's, and then the British.
      i-do-not-see-the-signal, tack-in-succession, repel-boarders, follow-me-who-can, repeaters,
      repeaters, tack-in-succession, grape-shot,

      i-do-not-see-the-signal,
      repeaters, tack-in-succession,

      excellence-aloft,
      rigging-repairs, master-gunner,

      fire-as-she-bears,
      repel-boarders, i-do-not-see-the-signal,

      # The book names three of the four that the American is due.
      fire-on-the-roll, rigging-repairs, admirals-boat, grape-shot,
      local-breezes, critical-hit, dont-give-up-the-ship,
    ]
    orders:
      Constitution: {place: 1319, heading: 1}
      Levant: {place: 1705, heading: 4}
      Cyane: {place: 2607, heading: 4}
    by_round:
      1:
        orders:
          american: {card: [i-do-not-see-the-signal]}
          british: {card: [repeaters, tack-in-succession]}
          Constitution: {helm: [ahead, ahead, set-full-sail]}
          Levant: {helm: [hasten, ahead, ahead, port]}
          Cyane: {helm: [back, ahead, back]}
        expect: {ships: {Constitution: {at: 1317}, Levant: {at: 2009}, Cyane: {at: 2610}}}

      2:
        orders:
          american: {card: [i-do-not-see-the-signal]}
          british: {card: [repeaters, tack-in-succession]}
          Constitution: {helm: [back, ahead, back, starboard]}
          Cyane: {helm: [ahead, back, ahead, ahead, port]}
        expect:
          ships:
            Constitution: {at: 1316, heading: 2, full_sail: true}
            Levant: {at: 2411, heading: 3}
            Cyane: {at: 2613, heading: 3}

      3:
        orders:
          american: {card: [repeaters], first: british}
          british: {card: [grape-shot, master-gunner], activate: [Cyane]}
          Cyane: {helm: [ahead, back, starboard, ahead]}
          Constitution: {helm: [ahead, back, ahead, back, ahead, ahead, ahead, ahead, drop-full-sail]}
          Levant:
            helm: [ahead, ahead, ahead, back, starboard]
            defensive_fire: [null, null, rigging]
        dice: {Levant: {gun: [3]}}
        expect:
          log:
            - American win the initiative, and British go first.
            - "Levant fires to starboard at Constitution's rigging, range 5: firepower 1, roll 3+2, R."
          sides:
            american: {hand: [tack-in-succession, repel-boarders, follow-me-who-can, excellence-aloft]}
            british: {hand: [rigging-repairs]}
          ships:
            Constitution: {at: 1913, heading: 2, rigging_hits: 1, full_sail: false}
            Cyane: {at: 2714, heading: 4}
            Levant: {at: 2712, heading: 4}

      4:
        orders:
          american: {card: [follow-me-who-can]}
          british: {card: [i-do-not-see-the-signal, rigging-repairs], first: american, activate: [Cyane]}
          Constitution:
            helm: [ahead, starboard, ahead, ahead, ahead, ahead, {target: Levant, aim: hull}]
            fire_as_she_bears: [true]
            double_shot: [true]
          Cyane:
            defensive_fire: [null, null, null, null, null, hull]
            double_shot: [true]
            helm: [back, slip-port, ahead, back]
          Levant: {helm: [hasten, back, starboard, ahead, ahead, ahead, ahead, {target: Constitution, aim: hull}]}
        dice:
          Cyane: {gun: [6]}
          Constitution: {gun: [6, 1]}
          Levant: {rake: [3], gun: [7], strike: [4]}
        expect:
          log:
            - British win the initiative, and American go first.
            - "Cyane fires to starboard at Constitution's hull, range 3: firepower 5, roll 6+0, H."
            - Constitution takes 2 hull hits.
            - "Constitution fires to port at Levant's hull, range 4: firepower 7, roll 6+0, HR."
            - "Constitution fires to port at Levant's hull, range 1: firepower 15, roll 1+2, 4H."
            - Levant takes 6 hull hits.
            - Constitution takes 1 hull hit.
            - "Levant rolls 3-1 to rake Constitution's stern, and succeeds."
            - "Levant fires to port at Constitution's hull, range 1: firepower 7, roll 7+1, 2HR."
            - "Levant rolls 4-1 to strike: she fights on."
          ships:
            Constitution: {at: 2415, heading: 3, hull_hits: 7, rigging_hits: 2}
            Cyane: {at: 2816, heading: 4, hull_hits: 0}
            Levant: {at: 2314, heading: 5, hull_left: 1, rigging_hits: 1, rate: G}

      5:
        orders:
          american: {discard: excellence-aloft, card: [tack-in-succession], first: british}
          british: {card: [local-breezes, critical-hit], activate: [Levant]}
          Levant:
            helm: [override-card, back, {target: Constitution, aim: hull}, ahead, port]
            fight_on: [true]
          Constitution:
            helm: [ahead, ahead, ahead, ahead, {target: Cyane, aim: hull}]
            evade: true
            defensive_fire: [null, null, hull]
            double_shot: [false, true]
          Cyane:
            helm: [override-card, ahead, back, {target: Constitution, aim: hull}, ahead, ahead, ahead]
            pass: stern
        dice:
          game: {wind: [1]}
          Levant: {maneuver: [3], rake: [9], gun: [5], strike: [9]}
          Constitution: {rake: [7], gun: [4, 4], evasion: [8], strike: [6]}
          Cyane: {maneuver: [5], rake: [4], gun: [7], strike: [4]}
        expect:
          log:
            - "Levant rolls 3, and may turn as she likes."
            - "Levant rolls 9-1 to rake Constitution's stern, and fails."
            - "Levant fires to port at Constitution's hull, range 1: firepower 7, roll 5+0, M."
            - "Constitution rolls 7-1 to rake Cyane's bow, and fails."
            - "Constitution fires to port at Cyane's hull, range 1: firepower 15, roll 4-2, 3H."
            - "Cyane rolls 4, and must keep to her card."
            - "Constitution rolls 9 to evade Cyane, and fails."
            - "Cyane rolls 4-2 to rake Constitution's stern, and succeeds."
            - "Cyane fires to port at Constitution's hull, range 0: firepower 10, roll 7+1, 3H."
            - "Constitution fires to starboard at Cyane's hull, range 1: firepower 11, roll 4+0, 2HR."
            - "Levant rolls 9-1 to strike: her nerve fails."
            - "The british side plays Don't Give Up The Ship! (20)."
            - "Cyane rolls 4-2 to strike: she fights on."
            - "Constitution rolls 6-5 to strike: she fights on."
          ships:
            Constitution: {at: 2817, hull_left: 3, rigging_hits: 2, marine_hits: 1, status: afloat}
            Cyane: {at: 2820, hull_left: 2, rigging_hits: 1, status: afloat}
            Levant: {at: 2215, heading: 4, hull_left: 1, status: afloat}
          wind: 3
          over: false
