ruleset: flying-colors
title: Lissa, 1811
about: A fleet action of 11 March 1811. The shoals' shapes are the project's.
rules: [shoals]
year: 1811
round_limit: 16
audacity: {french: 0, british: 2}
wind: 3
map: {shoals: [Fe], banks: {Fa: -2, Fg: -2, Fd: -1}}
ships:
  - {name: Favorite, side: french, at: 3314, heading: 4, commander: dubourdieu, flagship: true}
  - {name: Flore, side: french, at: 3308, heading: 4}
  - {name: Danae, side: french, at: 4009, heading: 4}
  - {name: Bellona, side: french, at: 3302, heading: 4}
  - {name: Principessa Augusta, side: french, at: 3601, heading: 4}
  - {name: Corona, side: french, at: 4004, heading: 4, commander: paschaligo}
  - {name: Carolina, side: french, at: 4001, heading: 4}
  - {name: Amphion, side: british, at: 3619, heading: 5, commander: hoste, flagship: true}
  - {name: Active, side: british, at: 3917, heading: 5}
  - {name: Volage, side: british, at: 4216, heading: 5}
  - {name: Cerberus, side: british, at: 4514, heading: 5}
special_rules: |
  rule british-initiative:
      title "The British move first"
      about "The British have the initiative in the first round, without a roll."
      for flying-colors
      wrap win_initiative when round <= 1:
          return "british"

  rule amphion-carronades:
      title "Amphion's carronades"
      about "The Amphion has extra carronades, as if her counter were marked with a hexagon."
      for flying-colors
      modify shape when ship.name == "Amphion":
          set "hexagon"

  rule howitzer:
      title "Amphion's howitzer"
      about "Once in the battle, after a starboard broadside within 3 hexes, the Amphion may fire her howitzer too."
      about "The target takes a marine hit, and rolls for any commander aboard."
      for flying-colors
      state game._spent = false

      on shot_resolved when firer.name == "Amphion" and broadside == "starboard" and range <= 3:
          if not game._spent and (ask firer "Fire the howitzer too?" as howitzer default false):
              set game._spent = true
              inflict(target, 0, 0, 1)
              check_commander(target)

      question howitzer:
          about "It gives a marine hit and may wound a commander, but can be fired only once."
