ruleset: flying-colors
defaults:
  rules: [initiative-cards]
  year: 1812
  wind: 1
  duel: true
  phases: [deal, initiative, activation]
  stacked_deck: [local-breezes, master-gunner, grape-shot, rigging-repairs, repeaters, critical-hit]
  ships:
    - {name: Wasp, side: american, at: 1010, heading: 1}
    - {name: Frolic, side: british, at: 3010, heading: 1}

cases:
  - name: the lower card has the initiative, and each card sets its ship's speed
    orders: {american: {card: grape-shot}, british: {card: rigging-repairs, first: british}}
    expect: {ships: {Wasp: {at: 1007}, Frolic: {at: 3005}}}

  - name: a card that shows straight ahead forbids a turn
    orders: {american: {card: local-breezes}, Wasp: {helm: [port]}}
    expect: {refused: Wasp}

  - name: a low roll overrides the card
    orders: {american: {card: local-breezes}, Wasp: {helm: [override-card, port]}}
    dice: {Wasp: {maneuver: [3]}}
    expect: {ships: {Wasp: {heading: 6}}}

  - name: a sound ship takes 1 off that roll
    orders: {american: {card: local-breezes}, Wasp: {helm: [override-card, port]}}
    dice: {Wasp: {maneuver: [4]}}
    expect: {ships: {Wasp: {heading: 6}}}

  - name: a damaged ship does not
    ships:
      - {name: Wasp, side: american, at: 1010, heading: 1, hull_hits: 4}
      - {name: Frolic, side: british, at: 3010, heading: 1}
    orders: {american: {card: local-breezes}, Wasp: {helm: [override-card]}}
    dice: {Wasp: {maneuver: [4]}}
    expect: {log: ["Wasp rolls 4, and must keep to her card."]}

  - name: between cards of one number, 0 to 4 favours the first side
    stacked_deck: &alike [repeaters, grape-shot, grape-shot, repeaters, grape-shot, grape-shot]
    orders: &both {american: {card: repeaters}, british: {card: repeaters}}
    dice: {game: {initiative: [4]}}
    expect: {log: [American win the initiative]}

  - name: and 5 to 9 the second
    stacked_deck: *alike
    orders: *both
    dice: {game: {initiative: [5]}}
    expect: {log: [British win the initiative]}
