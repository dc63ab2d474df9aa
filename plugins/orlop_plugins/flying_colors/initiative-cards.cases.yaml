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
