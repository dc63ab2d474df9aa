ruleset: ship-of-the-line
title: Camperdown, 1797
about: >
  Duncan's North Sea fleet meets the Dutch off their own coast. The rulebook's map has west at the
  top, and is turned here to put north there. The shape of the shallows is the project's.
rules: [green-crew, veteran-crew, shallows]
map: {tiles: [2, 3]}
wind: north
zones:
  british: {tiles: [A], facing: south}
  dutch: {tiles: [E], facing: north}
ships:
  - {name: Bedford, side: british, hull: third-rate}
  - {name: Monarch, side: british, hull: third-rate, crew: veteran}
  - {name: Montagu, side: british, hull: third-rate}
  - {name: Powerful, side: british, hull: third-rate}
  - {name: Russel, side: british, hull: third-rate}
  - {name: Triumph, side: british, hull: third-rate}
  - {name: Venerable, side: british, hull: third-rate}
  - {name: Agincourt, side: british, hull: third-rate, crew: green}
  - {name: Monmouth, side: british, hull: third-rate}
  - {name: Veteran, side: british, hull: third-rate}
  - {name: Ardent, side: british, hull: third-rate}
  - {name: Belliqueux, side: british, hull: third-rate}
  - {name: Director, side: british, hull: third-rate}
  - {name: Lancaster, side: british, hull: third-rate}
  - {name: Adamant, side: british, hull: fourth-rate, crew: veteran}
  - {name: Isis, side: british, hull: fourth-rate}
  - {name: Beaulieu, side: british, hull: large-fifth-rate}
  - {name: King George, side: british, hull: small-fifth-rate}
  - {name: Circe, side: british, hull: sixth-rate}
  - {name: Rose, side: british, hull: sixth-rate}
  - {name: Active, side: british, hull: sixth-rate}
  - {name: Diligent, side: british, hull: brig}
  - {name: Martin, side: british, hull: gunbrig}
  - {name: Staten Generaal, side: dutch, hull: third-rate}
  - {name: Brutus, side: dutch, hull: third-rate}
  - {name: Jupiter, side: dutch, hull: third-rate}
  - {name: Vrijheid, side: dutch, hull: third-rate}
  - {name: Cerberus, side: dutch, hull: third-rate}
  - {name: Gelijkheid, side: dutch, hull: third-rate}
  - {name: Haarlem, side: dutch, hull: third-rate}
  - {name: Leyden, side: dutch, hull: third-rate}
  - {name: Tjerk Hiddes, side: dutch, hull: third-rate}
  - {name: Hercules, side: dutch, hull: third-rate}
  - {name: Wassenaer, side: dutch, hull: third-rate}
  - {name: Alkmaar, side: dutch, hull: fourth-rate}
  - {name: Batavier, side: dutch, hull: fourth-rate}
  - {name: Beschermer, side: dutch, hull: fourth-rate}
  - {name: Delft, side: dutch, hull: fourth-rate}
  - {name: Mars, side: dutch, hull: large-fifth-rate}
  - {name: Monnikendham, side: dutch, hull: large-fifth-rate}
  - {name: Ambuscade, side: dutch, hull: small-fifth-rate}
  - {name: Heldin, side: dutch, hull: small-fifth-rate}
  - {name: Minerva, side: dutch, hull: sixth-rate}
  - {name: Waakzamheid, side: dutch, hull: sixth-rate}
  - {name: Ajax, side: dutch, hull: sloop}
  - {name: Atalanta, side: dutch, hull: sloop}
  - {name: Daphne, side: dutch, hull: sloop}
  - {name: Galathe, side: dutch, hull: sloop}
  - {name: Het Haasje, side: dutch, hull: gunboat}
special_rules: |
  rule dutch-shoals:
      title "The shoals off the Dutch coast"
      about "Shallows lie along the east edge of the map, where a ship will run aground."
      for ship-of-the-line
      requires shallows

      on game_start:
          if columns != 20:
              reject(none, "These shoals are drawn for tiles of ten squares. Leave that setting alone.")
          shoal(square_at(18, 1), square_at(20, 20))
          shoal(square_at(16, 4), square_at(17, 15))
