# The shots of the playbook's second example of play. Each has the printed range, wind and arc, with
# the two ships alone on the map. A ten is the die's 0.
ruleset: flying-colors
defaults:
  year: 1815
  wind: 1
  duel: true
  audacity: {american: 2, british: 0}
  phases: [activation]

cases:
  - name: Levant fires at Constitution's full sail
    ships:
      - {name: Levant, side: british, at: 3015, heading: 1}
      - {name: Constitution, side: american, at: 2513, heading: 1, activated: true, full_sail: true}
    orders: {Levant: {helm: [{target: Constitution, aim: rigging}]}}
    dice: {Levant: {gun: [3]}}
    expect:
      log:
        - "range 5: firepower 1, roll 3+2, R."
      ships: {Constitution: {hull_hits: 0, rigging_hits: 1, marine_hits: 0}}

  - name: Cyane's double shot adds a hull hit
    rules: [initiative-cards]
    stacked_deck: [repeaters, repel-boarders, master-gunner, grape-shot, follow-me-who-can, excellence-aloft, fire-on-the-roll, local-breezes]
    phases: [deal, activation]
    ships:
      - {name: Cyane, side: british, at: 3015, heading: 6}
      - {name: Constitution, side: american, at: 2716, heading: 6, activated: true}
    orders: {Cyane: {helm: [{target: Constitution, aim: hull}], double_shot: true}, british: {card: repeaters}}
    dice: {Cyane: {gun: [6]}}
    expect:
      log:
        - "range 3: firepower 5, roll 6+0, H."
      ships: {Constitution: {hull_hits: 2, rigging_hits: 0, marine_hits: 0}}

  - name: Constitution hits Levant at range 4
    ships:
      - {name: Constitution, side: american, at: 3015, heading: 1}
      - {name: Levant, side: british, at: 2614, heading: 1, activated: true}
    orders: {Constitution: {helm: [{target: Levant, aim: hull}]}}
    dice: {Constitution: {gun: [6]}}
    expect:
      log:
        - "range 4: firepower 7, roll 6+0, HR."
      ships: {Levant: {hull_hits: 1, rigging_hits: 1, marine_hits: 0}}

  - name: Constitution fires again as she bears, and a 1 with double shot hurts her
    rules: [initiative-cards]
    stacked_deck: [fire-as-she-bears, repel-boarders, master-gunner, grape-shot, critical-hit, repeaters, follow-me-who-can, excellence-aloft]
    phases: [deal, activation]
    wind: 2
    ships:
      - {name: Constitution, side: american, at: 3015, heading: 2, activated: true, fired: [port]}
      - {name: Levant, side: british, at: 2914, heading: 2}
    orders:
      british: {card: repeaters}
      Constitution: {fire_as_she_bears: [true], double_shot: true}
    dice: {Constitution: {gun: [1]}}
    expect:
      log: ["range 1: firepower 15, roll 1+2, 4H."]
      ships: {Levant: {hull_hits: 6}, Constitution: {hull_hits: 1}}

  - name: Levant rakes Constitution's stern
    rules: [initiative-cards]
    stacked_deck: [rigging-repairs, master-gunner, grape-shot, follow-me-who-can, excellence-aloft, fire-on-the-roll, repeaters, local-breezes]
    phases: [deal, activation]
    ships:
      - {name: Levant, side: british, at: 3015, heading: 2, hull_hits: 7}
      - {name: Constitution, side: american, at: 2914, heading: 6, activated: true}
    orders: {Levant: {helm: [{target: Constitution, aim: hull}]}, british: {card: rigging-repairs}}
    dice: {Levant: {rake: [3], gun: [7]}}
    expect:
      log:
        - "rolls 3-1 to rake Constitution's stern, and succeeds"
        - "range 1: firepower 7, roll 7+1, 2HR."
      ships: {Constitution: {hull_hits: 4, rigging_hits: 1, marine_hits: 0}}

  - name: Levant's second rake fails
    rules: [initiative-cards]
    stacked_deck: [local-breezes, master-gunner, grape-shot, follow-me-who-can, excellence-aloft, fire-on-the-roll, repeaters, critical-hit]
    phases: [deal, activation]
    ships:
      - {name: Levant, side: british, at: 3015, heading: 2, hull_hits: 7}
      - {name: Constitution, side: american, at: 2914, heading: 6, activated: true}
    orders: {Levant: {helm: [{target: Constitution, aim: hull}]}, british: {card: local-breezes}}
    dice: {Levant: {rake: [9], gun: [5]}}
    expect:
      log:
        - "rolls 9-1 to rake Constitution's stern, and fails"
        - "range 1: firepower 7, roll 5+0, M."
      ships: {Constitution: {hull_hits: 0, rigging_hits: 0, marine_hits: 1}}

  - name: Constitution's bow rake fails
    rules: [initiative-cards]
    stacked_deck: [tack-in-succession, master-gunner, grape-shot, follow-me-who-can, excellence-aloft, fire-on-the-roll, repeaters, local-breezes]
    phases: [deal, activation]
    wind: 2
    ships:
      - {name: Constitution, side: american, at: 3015, heading: 2}
      - {name: Cyane, side: british, at: 3014, heading: 4, activated: true}
    orders: {american: {card: tack-in-succession}, Constitution: {helm: [{target: Cyane, aim: hull}]}}
    dice: {Constitution: {rake: [7], gun: [4]}}
    expect:
      log:
        - "rolls 7-1 to rake Cyane's bow, and fails"
        - "range 1: firepower 15, roll 4-2, 3H."
      ships: {Cyane: {hull_hits: 3}}

  - name: Constitution fails to evade, and Cyane rakes her at point-blank range
    rules: [initiative-cards]
    stacked_deck: [critical-hit, master-gunner, grape-shot, follow-me-who-can, excellence-aloft, fire-on-the-roll, repeaters, local-breezes]
    phases: [deal, activation]
    ships:
      - {name: Cyane, side: british, at: 2915, heading: 2}
      - {name: Constitution, side: american, at: 3015, heading: 1, activated: true}
    orders:
      british: {card: critical-hit}
      Cyane: {helm: [ahead, {target: Constitution, aim: hull}], pass: stern}
    dice: {Constitution: {evasion: [8]}, Cyane: {rake: [4], gun: [7]}}
    expect:
      log:
        - "Constitution rolls 9 to evade Cyane, and fails."
        - "rolls 4-2 to rake Constitution's stern, and succeeds"
        - "fires to port at Constitution's hull, range 0: firepower 10, roll 7+1, 3H."
      ships: {Constitution: {hull_hits: 6}}

  - name: Constitution, on her damaged side, answers with double shot
    rules: [initiative-cards, defensive-fire]
    stacked_deck: [admirals-boat, master-gunner, grape-shot, critical-hit, local-breezes, repeaters, follow-me-who-can, excellence-aloft]
    phases: [deal, activation]
    wind: 2
    ships:
      - {name: Constitution, side: american, at: 3015, heading: 2, activated: true, hull_hits: 8}
      - {name: Cyane, side: british, at: 2914, heading: 2}
    orders:
      british: {card: repeaters}
      Constitution: {defensive_fire: [hull], double_shot: true}
    dice: {Constitution: {gun: [4]}}
    expect:
      log: ["range 1: firepower 11, roll 4+0, 2HR."]
      ships: {Cyane: {hull_hits: 3, rigging_hits: 1}}

  - name: Levant does not strike on a 4
    phases: [status]
    ships:
      - {name: Levant, side: british, at: 3015, heading: 2, hull_hits: 7}
      - {name: Constitution, side: american, at: 3020, heading: 2}
    dice: {Levant: {strike: [4]}}
    expect:
      log: ["Levant rolls 4-1 to strike: she fights on."]
      ships: {Levant: {status: afloat}}

  - name: Levant strikes on a 9
    phases: [status]
    ships:
      - {name: Levant, side: british, at: 3015, heading: 2, hull_hits: 7}
      - {name: Constitution, side: american, at: 3020, heading: 2}
    dice: {Levant: {strike: [9]}}
    expect:
      log: ["Levant rolls 9-1 to strike: her nerve fails."]
      ships: {Levant: {status: struck}}

  - name: Don't Give Up The Ship! saves Levant
    rules: [initiative-cards]
    stacked_deck: [dont-give-up-the-ship, master-gunner, grape-shot, follow-me-who-can, excellence-aloft, fire-on-the-roll, repeaters, local-breezes]
    phases: [deal, status]
    ships:
      - {name: Levant, side: british, at: 3015, heading: 2, hull_hits: 7}
      - {name: Constitution, side: american, at: 3020, heading: 2}
    dice: {Levant: {strike: [9]}}
    expect:
      log: ["Levant rolls 9-1 to strike: her nerve fails."]
      ships: {Levant: {status: afloat}}

  - name: Cyane does not strike on a 4
    phases: [status]
    ships:
      - {name: Cyane, side: british, at: 3015, heading: 2, hull_hits: 7}
      - {name: Constitution, side: american, at: 3020, heading: 2}
    dice: {Cyane: {strike: [4]}}
    expect:
      log: ["Cyane rolls 4-2 to strike: she fights on."]
      ships: {Cyane: {status: afloat}}

  - name: Constitution's Audacity keeps her fighting on a 6
    phases: [status]
    ships:
      - {name: Constitution, side: american, at: 3015, heading: 2, hull_hits: 13}
      - {name: Levant, side: british, at: 3020, heading: 2}
    dice: {Constitution: {strike: [6]}}
    expect:
      log: ["Constitution rolls 6-5 to strike: she fights on."]
      ships: {Constitution: {status: afloat}}
