ruleset: form-line-of-battle
title: Gunboats in the sound
about: >
  An imagined action of the Gunboat War. A worn fifty with a crack crew, and her two consorts, must
  clear a sound that is held by oared gunboats. These can shelter on the shoal, under the guns of a
  battery.
wind: 345
map:
  size: [150, 100]
  terrain:
    - {kind: shoal, outline: [[70, 100], [78, 76], [100, 66], [124, 72], [136, 100]]}
    - {kind: land, outline: [[84, 100], [92, 82], [102, 76], [112, 82], [122, 100]]}
    - {kind: land, centre: [112, 14], radius: 6}
ships:
  - {name: Antelope, side: british, type: fourth-rate, crew: elite, hull: 8, at: [36, 44], heading: 90}
  - {name: Pickle, side: british, type: schooner, at: [26, 36], heading: 90}
  - {name: Swan, side: british, type: cutter, at: [24, 52], heading: 90}
  - {name: Strand Battery, side: danish, type: battery, crew: green, at: [102, 78]}
  - {name: Odin, side: danish, type: gunboat, at: [106, 48], heading: 270}
  - {name: Thor, side: danish, type: gunboat, at: [108, 54], heading: 270}
  - {name: Freja, side: danish, type: gunboat, at: [110, 60], heading: 270}
  - {name: Balder, side: danish, type: gunboat, at: [112, 66], heading: 270}
  - {name: Ørnen, side: danish, type: schooner, at: [126, 44], heading: 270}
special_rules: |
  rule the-sound:
      title "What each side cannot afford to lose"
      about "The British are also beaten if they lose two of their force, and the Danes if they lose three."
      for form-line-of-battle
      define force(side) = [ship in all_ships where ship.side == side and ship.type.points > 0]
      define lost(side) = count(ship in force(side) where not ship.in_action)
      modify beaten:
          set true when side == "british" and lost(side) >= 2
          set true when side == "danish" and lost(side) >= 3
