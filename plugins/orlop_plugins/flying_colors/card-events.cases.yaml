# The American is dealt the first three cards, and the last of them activates his ship. The British
# are dealt the next three.
ruleset: flying-colors
defaults:
  rules: [card-events]
  year: 1812
  wind: 1
  duel: true
  phases: [deal, activation]
  ships:
    - &wasp {name: Wasp, side: american, at: 1010}
    - &frolic {name: Frolic, side: british, at: 1110, activated: true}

cases:
  - name: I Do Not See The Signal! frees her from the card that activates her
    stacked_deck: [i-do-not-see-the-signal, master-gunner, critical-hit, repeaters, repeaters, repeaters]
    orders: {american: {card: critical-hit, move_event: true, move_card: i-do-not-see-the-signal}, Wasp: {helm: [port]}}
    expect: {ships: {Wasp: {heading: 6}}}

  - name: Repeaters draws two cards
    stacked_deck: [repeaters, master-gunner, critical-hit, repeaters, repeaters, repeaters, repeaters, repeaters]
    orders: {american: {card: critical-hit, move_event: true, move_card: repeaters}}
    expect: {sides: {american: {cards_held: 3}}}

  - name: Tack in Succession brings her round even on a 0
    stacked_deck: [tack-in-succession, master-gunner, critical-hit, repeaters, repeaters, repeaters]
    ships: [{name: Wasp, side: american, at: 1010, heading: 4}, *frolic]
    orders: {american: {card: critical-hit, move_event: true, move_card: tack-in-succession}, Wasp: {tack: starboard}}
    dice: {Wasp: {tack: [10]}}
    expect: {ships: {Wasp: {at: 0910, heading: 5}}}

  - name: Rigging Repairs takes off three hits before she moves
    stacked_deck: [rigging-repairs, master-gunner, critical-hit, repeaters, repeaters, repeaters]
    ships: [{name: Wasp, side: american, at: 1010, rigging_hits: 4}, *frolic]
    orders: {american: {card: critical-hit, move_event: true, move_card: rigging-repairs}}
    expect: {ships: {Wasp: {rigging_hits: 1, at: 1006}}}

  - name: Local Breezes adds two points
    stacked_deck: [local-breezes, master-gunner, critical-hit, repeaters, repeaters, repeaters]
    orders: {american: {card: critical-hit, move_event: true, move_card: local-breezes}}
    expect: {ships: {Wasp: {at: 1004}}}

  - name: Excellence Aloft sets full sail before she moves
    stacked_deck: [excellence-aloft, master-gunner, critical-hit, repeaters, repeaters, repeaters]
    orders: {american: {card: critical-hit, move_event: true, move_card: excellence-aloft}}
    expect: {ships: {Wasp: {at: 1004, full_sail: true}}}

  - name: or takes it in
    stacked_deck: [excellence-aloft, master-gunner, critical-hit, repeaters, repeaters, repeaters]
    ships: [{name: Wasp, side: american, at: 1010, full_sail: true}, *frolic]
    orders: {american: {card: critical-hit, move_event: true, move_card: excellence-aloft}}
    expect: {ships: {Wasp: {at: 1006, full_sail: false}}}

  - name: Admiral's Boat makes good a hull hit and a marine
    stacked_deck: [admirals-boat, master-gunner, critical-hit, repeaters, repeaters, repeaters]
    ships: [{name: Wasp, side: american, at: 1010, hull_hits: 2, marine_hits: 1}, *frolic]
    orders: {american: {card: critical-hit, move_event: true, move_card: admirals-boat}}
    expect: {ships: {Wasp: {hull_hits: 1, marine_hits: 0}}}

  - name: Master Gunner adds 3 to the firepower
    stacked_deck: [master-gunner, tack-in-succession, repeaters, repeaters, repeaters, repeaters]
    orders:
      american: {card: repeaters}
      Wasp: {helm: [{target: Frolic, aim: hull}], shot_event: true, shot_card: master-gunner}
    dice: {Wasp: {gun: [1]}}
    expect: {log: ["firepower 11, roll 1+0"]}

  - name: Fire On The Roll adds 2 to the roll
    stacked_deck: [fire-on-the-roll, tack-in-succession, repeaters, repeaters, repeaters, repeaters]
    orders:
      american: {card: repeaters}
      Wasp: {helm: [{target: Frolic, aim: hull}], shot_event: true, shot_card: fire-on-the-roll}
    dice: {Wasp: {gun: [1]}}
    expect: {log: ["firepower 8, roll 1+2"]}

  - name: Grape Shot adds a marine hit
    stacked_deck: [grape-shot, tack-in-succession, repeaters, repeaters, repeaters, repeaters]
    orders:
      american: {card: repeaters}
      Wasp: {helm: [{target: Frolic, aim: hull}], shot_event: true, shot_card: grape-shot}
    dice: {Wasp: {gun: [1]}}
    expect: {ships: {Frolic: {hull_hits: 1, marine_hits: 1}}}

  - name: Critical Hit adds two hull hits
    stacked_deck: [critical-hit, tack-in-succession, repeaters, repeaters, repeaters, repeaters]
    orders:
      american: {card: repeaters}
      Wasp: {helm: [{target: Frolic, aim: hull}], shot_event: true, shot_card: critical-hit}
    dice: {Wasp: {gun: [1]}}
    expect: {ships: {Frolic: {hull_hits: 3}}}

  - name: but not to a shot that has none
    stacked_deck: [critical-hit, tack-in-succession, repeaters, repeaters, repeaters, repeaters]
    orders:
      american: {card: repeaters}
      Wasp: {helm: [{target: Frolic, aim: hull}], shot_event: true, shot_card: critical-hit}
    dice: {Wasp: {gun: [2]}}
    expect: {ships: {Frolic: {hull_hits: 0, rigging_hits: 1}}}

  - name: Grape Shot does not carry three hexes
    stacked_deck: [grape-shot, tack-in-succession, repeaters, repeaters, repeaters, repeaters]
    ships: [*wasp, {name: Frolic, side: british, at: 1310, activated: true}]
    orders:
      american: {card: repeaters}
      Wasp: {helm: [{target: Frolic, aim: hull}], shot_event: true, shot_card: grape-shot}
    expect: {refused: Wasp}

  - name: Follow Me Who Can! adds 3 in a melee
    phases: &boarding [deal, activation, melee]
    stacked_deck: [follow-me-who-can, master-gunner, repeaters, repeaters, repeaters, repeaters]
    orders:
      american: {card: repeaters}
      Wasp: {helm: [{grapple: Frolic}], melee_event: true, melee_card: follow-me-who-can}
    dice: {Wasp: {grapple: [1], melee: [4]}, Frolic: {melee: [4]}}
    expect: {log: ["Wasp and Frolic fight hand to hand: 9 to 6."]}

  - name: Repel Boarders parts the ships without a melee
    phases: *boarding
    stacked_deck: [grape-shot, master-gunner, repeaters, repel-boarders, repeaters, repeaters]
    orders:
      american: {card: repeaters}
      Wasp: {helm: [{grapple: Frolic}]}
      Frolic: {melee_event: true, melee_card: repel-boarders}
    dice: {Wasp: {grapple: [1]}}
    expect: {ships: {Wasp: {grappled: []}}, log: [Frolic throws the boarders back]}
