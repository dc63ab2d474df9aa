about: >
  The maneuver decks: the centimetres of a full card's lines, and the degrees of the sharpest turn.
provenance: project
rows:
  a: {title: A, beating: 7, reaching: 11, running: 9, one_sandglass: 3, two_sandglasses: -2, hardest_turn: 90}
  b: {title: B, beating: 5.5, reaching: 9, running: 8, one_sandglass: 2.5, two_sandglasses: -2, hardest_turn: 75}
  c: {title: C, beating: 4.5, reaching: 8, running: 7, one_sandglass: 2, two_sandglasses: -2, hardest_turn: 60}
