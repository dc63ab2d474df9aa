# Abeam: for red
#
# Rules in force: raking, stern-chase
# Round 1   Blue 0  Red 0 ────────────────────────────────────────────────────────────────────────
#      1  2  3  4  5  6  7  8  9  10            at    fore port sta. aft man.
#   1  ·  ·  ·  ·  ·  ·  ·  ·  ·  ·    A Hunter 4,5 ↑    1    4    4   1   18 sixth rate
#   2  ·  ·  ·  ·  ·  ·  ·  ·  ·  ·    a Quarry 6,5 ↑    1    4    4   1   18 sixth rate
#   3  ·  ·  ·  ·  ·  ·  ·  ·  ·  ·
#   4  ·  ·  ·  ·  ·  ·  ·  ·  ·  ·
#   5  ·  ·  · A↑  · a↑  ·  ·  ·  ·
#   6  ·  ·  ·  ·  ·  ·  ·  ·  ·  ·
#   7  ·  ·  ·  ·  ·  ·  ·  ·  ·  ·
#   8  ·  ·  ·  ·  ·  ·  ·  ·  ·  ·
#   9  ·  ·  ·  ·  ·  ·  ·  ·  ·  ·
#  10  ·  ·  ·  ·  ·  ·  ·  ·  ·  ·
#     ↓ wind from the north

# Change the answers below as you like, and send this file back.
turn: round-1-c1bf1a60

orders:
  # Choose a maneuver for Quarry.
  #   1   ahead one → 6,4 north
  #   2   turn to port → 5,5 west
  #   3   turn to starboard → 7,5 east
  #   4   ahead one, turn to port → 5,4 west
  #   5   ahead one, turn to starboard → 7,4 east
  #   6   heave to → 6,5 north
  #   7   slip to port, ahead one → 5,4 north
  #   8   slip to starboard, ahead one → 7,4 north
  Quarry maneuver: 6

# These answer for you. The first that fits wins. For example:
#   - {kind: KIND, choose: [FIRST CHOICE, SECOND CHOICE, suggested], unit: NAME}
standing_orders:
  - {kind: routine, choose: [default]}
  - {kind: pointless, choose: [default]}
