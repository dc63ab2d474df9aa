ruleset: ship-of-the-line
title: The Nile, 1798
about: >
  Nelson finds the French in Aboukir Bay, and loses the Culloden to the shoals on the way in. The
  shape of the shallows is the project's. Between computer captains the British nearly always lose.
  The rulebook gives them 284 points against 320 and no better crews or officers, and it does not
  anchor the French.
rules: [shallows]
map: {tiles: [2, 3]}
wind: west
zones:
  british: {tiles: [B], facing: south}
  french: {tiles: [F], facing: north}
ships:
  - {name: Goliath, side: british, hull: third-rate}
  - {name: Zealous, side: british, hull: third-rate}
  - {name: Orion, side: british, hull: third-rate}
  - {name: Audacious, side: british, hull: third-rate}
  - {name: Theseus, side: british, hull: third-rate}
  - {name: Vanguard, side: british, hull: third-rate}
  - {name: Minotaur, side: british, hull: third-rate}
  - {name: Bellerophon, side: british, hull: third-rate}
  - {name: Defence, side: british, hull: third-rate}
  - {name: Majestic, side: british, hull: third-rate}
  - {name: Alexander, side: british, hull: third-rate}
  - {name: Swiftsure, side: british, hull: third-rate}
  - {name: Culloden, side: british, hull: third-rate, at: [13, 7], facing: south, status: aground}
  - {name: Leander, side: british, hull: fourth-rate}
  - {name: Mutine, side: british, hull: brig}
  - {name: L'Orient, side: french, hull: large-first-rate}
  - {name: Guerrier, side: french, hull: third-rate}
  - {name: Conquerant, side: french, hull: third-rate}
  - {name: Spartiate, side: french, hull: third-rate}
  - {name: Aquilon, side: french, hull: third-rate}
  - {name: Peuple Souverain, side: french, hull: third-rate}
  - {name: Franklin, side: french, hull: third-rate}
  - {name: Tonnant, side: french, hull: third-rate}
  - {name: Heureux, side: french, hull: third-rate}
  - {name: Timoleon, side: french, hull: third-rate}
  - {name: Mercure, side: french, hull: third-rate}
  - {name: Guillaume Tell, side: french, hull: third-rate}
  - {name: Genereux, side: french, hull: third-rate}
  - {name: Diane, side: french, hull: large-fifth-rate}
  - {name: Justice, side: french, hull: large-fifth-rate}
  - {name: Serieuse, side: french, hull: small-fifth-rate}
  - {name: Artemise, side: french, hull: small-fifth-rate}
special_rules: |
  rule aboukir-shoals:
      title "The shoals of Aboukir Bay"
      about "Shallows fill much of the west of the map, where a ship will run aground."
      for ship-of-the-line
      requires shallows

      on game_start:
          if columns != 20:
              reject(none, "These shoals are drawn for tiles of ten squares. Leave that setting alone.")
          shoal(square_at(1, 5), square_at(13, 8))
          shoal(square_at(1, 9), square_at(8, 20))
          shoal(square_at(1, 21), square_at(11, 30))

  rule culloden-aground:
      title "The Culloden aground"
      about "With the Mutine adjacent, she rolls as each round starts, and comes off on a six."
      for ship-of-the-line
      state ship._hauled_off = false

      modify expected_help when helper.name == "Mutine" and ship.name == "Culloden" and range == 1:
          set ship.status == "aground" and not ship._hauled_off

      on round_start:
          for ship in ships where ship.name == "Culloden" and ship.status == "aground":
              let helped = any(brig in ships where brig.name == "Mutine" and distance(brig, ship) == 1)
              if helped and not ship._hauled_off and (roll d6 as refloat for ship) == 6:
                  set ship._hauled_off = true
                  refloat(ship)
