about: >
  The results of a boarding roll, each up to a total, with the six-sided dice of each side's losses.
  In the review 10 is a stalemate, and both sides roll for losses.
provenance: project
rows:
  rout: {title: the boarders are routed, up_to: 2, attacker_dice: 2, defender_dice: 0, kills: attacker}
  repulse: {title: the boarders are thrown back, up_to: 6, attacker_dice: 1, defender_dice: 0}
  stalemate: {title: the fight goes on, up_to: 10, attacker_dice: 1, defender_dice: 1, goes_on: true}
  carried: {title: her deck is carried, up_to: 12, attacker_dice: 1, defender_dice: 1, captures: true, scuttles: 3}
  overrun: {title: she is overrun, up_to: 99, attacker_dice: 0, defender_dice: 2, captures: true, kills: defender}
