about: >
  The fifteen initiative cards that the worked duel names. It gives the numbers of the first
  eight, some effects, and the deck's size of 55. Every other figure, and the mix of the deck, is
  the project's.
provenance: project
rows:
  i-do-not-see-the-signal: {title: "I Do Not See The Signal!", number: 1, copies: 3}
  repeaters: {title: "Repeaters", number: 2, copies: 4}
  tack-in-succession: {title: "Tack in Succession", number: 4, copies: 4, gunnery: -2}
  rigging-repairs: {title: "Rigging Repairs", number: 12, copies: 4, speed: 1, gunnery: -1, turn: starboard}
  local-breezes: {title: "Local Breezes", number: 13, copies: 4, gunnery: -2, turn: forward}
  follow-me-who-can: {title: "Follow Me Who Can!", number: 14, copies: 4, speed: 1, turn: starboard, delay: 1}
  grape-shot: {title: "Grape Shot", number: 16, copies: 4, speed: -1, turn: starboard, delay: 2}
  master-gunner: {title: "Master Gunner", number: 23, copies: 4, turn: starboard, delay: 1}
  repel-boarders: {title: "Repel Boarders", number: 7, copies: 4, turn: port, double_shot: true}
  admirals-boat: {title: "Admiral's Boat", number: 9, copies: 4, delay: 1, double_shot: true}
  fire-as-she-bears: {title: "Fire As She Bears", number: 18, copies: 3, gunnery: 1, turn: port, delay: 1}
  dont-give-up-the-ship: {title: "Don't Give Up The Ship!", number: 20, copies: 3, turn: port}
  excellence-aloft: {title: "Excellence Aloft", number: 21, copies: 3, speed: 1}
  fire-on-the-roll: {title: "Fire On The Roll", number: 25, copies: 3, gunnery: 2, turn: port, delay: 2}
  critical-hit: {title: "Critical Hit", number: 27, copies: 4, gunnery: -1, turn: forward}
