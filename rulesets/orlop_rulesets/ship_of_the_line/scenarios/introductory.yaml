ruleset: ship-of-the-line
title: Introductory scenario
about: >
  A sixth rate for each player. Its special rule has a setting for the number of players on
  each side.
map: {tiles: [1, 1]}
wind: north
ships:
  - {name: Blue 1, side: blue, hull: sixth-rate}
  - {name: Red 1, side: red, hull: sixth-rate}
special_rules: |
  rule introductory:
      title "A frigate for each player"
      about "Each player has a sixth rate. More than four players fight on four tiles."
      for ship-of-the-line
      param blue = 1 in 1..500 "The players on the blue side."
      param red = 1 in 1..500 "The players on the red side."

      on game_start:
          if blue + red > 4:
              lay_tiles(2, 2)
          for player in 2..blue:
              spawn("Blue {player}", "blue", "sixth-rate", none, none)
          for player in 2..red:
              spawn("Red {player}", "red", "sixth-rate", none, none)
