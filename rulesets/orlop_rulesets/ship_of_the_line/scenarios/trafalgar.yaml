ruleset: ship-of-the-line
title: Trafalgar, 1805
about: >
  Two British columns bear down on the combined fleets of France and Spain. Between computer
  captains the British usually lose. The rulebook gives them 620 points against 770, and no
  better crews or officers.
map: {tiles: [3, 2]}
wind: west
zones:
  weather: {tiles: [A], facing: east}
  lee: {tiles: [D], facing: east}
  british: {tiles: [A, D]}
  allied: {tiles: [C, F], facing: [north, south]}
ships:
  - {name: Victory, side: british, hull: first-rate, zone: weather}
  - {name: Britannia, side: british, hull: first-rate, zone: weather}
  - {name: Temeraire, side: british, hull: second-rate, zone: weather}
  - {name: Neptune, id: HMS Neptune, side: british, hull: second-rate, zone: weather}
  - {name: Conqueror, side: british, hull: third-rate, zone: weather}
  - {name: Leviathan, side: british, hull: third-rate, zone: weather}
  - {name: Ajax, side: british, hull: third-rate, zone: weather}
  - {name: Orion, side: british, hull: third-rate, zone: weather}
  - {name: Agamemnon, side: british, hull: third-rate, zone: weather}
  - {name: Minotaur, side: british, hull: third-rate, zone: weather}
  - {name: Spartiate, side: british, hull: third-rate, zone: weather}
  - {name: Africa, side: british, hull: third-rate, zone: weather}
  - {name: Royal Sovereign, side: british, hull: first-rate, zone: lee}
  - {name: Prince, side: british, hull: second-rate, zone: lee}
  - {name: Dreadnought, side: british, hull: second-rate, zone: lee}
  - {name: Mars, side: british, hull: third-rate, zone: lee}
  - {name: Belle Isle, side: british, hull: third-rate, zone: lee}
  - {name: Tonnant, side: british, hull: third-rate, zone: lee}
  - {name: Bellerophon, side: british, hull: third-rate, zone: lee}
  - {name: Colossus, side: british, hull: third-rate, zone: lee}
  - {name: Achilles, side: british, hull: third-rate, zone: lee}
  - {name: Polyphemus, side: british, hull: third-rate, zone: lee}
  - {name: Revenge, side: british, hull: third-rate, zone: lee}
  - {name: Swiftsure, id: HMS Swiftsure, side: british, hull: third-rate, zone: lee}
  - {name: Defence, side: british, hull: third-rate, zone: lee}
  - {name: Thunderer, side: british, hull: third-rate, zone: lee}
  - {name: Defiance, side: british, hull: third-rate, zone: lee}
  - {name: Phoebe, side: british, hull: small-fifth-rate}
  - {name: Naiad, side: british, hull: small-fifth-rate}
  - {name: Sirius, side: british, hull: small-fifth-rate}
  - {name: Euryalus, side: british, hull: small-fifth-rate}
  - {name: Pickle, side: british, hull: sloop}
  - {name: Entreprenante, side: british, hull: gunboat}
  - {name: Santísima Trinidad, side: allied, hull: huge-first-rate}
  - {name: Santa Anna, side: allied, hull: large-first-rate}
  - {name: Principe de Asturias, side: allied, hull: large-first-rate}
  - {name: Rayo, side: allied, hull: first-rate}
  - {name: Argonauta, side: allied, hull: third-rate}
  - {name: Neptuna, side: allied, hull: third-rate}
  - {name: Monarca, side: allied, hull: third-rate}
  - {name: Montanez, side: allied, hull: third-rate}
  - {name: San Augustino, side: allied, hull: third-rate}
  - {name: San Idelfonso, side: allied, hull: third-rate}
  - {name: San Juan Nepomuceno, side: allied, hull: third-rate}
  - {name: San Francisco de Asis, side: allied, hull: third-rate}
  - {name: Bahama, side: allied, hull: third-rate}
  - {name: San Justo, side: allied, hull: third-rate}
  - {name: San Leandro, side: allied, hull: third-rate}
  - {name: Themis, side: allied, hull: large-fifth-rate}
  - {name: Cornelie, side: allied, hull: large-fifth-rate}
  - {name: Hortense, side: allied, hull: large-fifth-rate}
  - {name: Hermione, side: allied, hull: large-fifth-rate}
  - {name: Rhin, side: allied, hull: large-fifth-rate}
  - {name: Argus, side: allied, hull: brig}
  - {name: Bucentaure, side: allied, hull: third-rate}
  - {name: Formidable, side: allied, hull: third-rate}
  - {name: Neptune, side: allied, hull: third-rate}
  - {name: Indomptable, side: allied, hull: third-rate}
  - {name: Pluton, side: allied, hull: third-rate}
  - {name: Mont Blanc, side: allied, hull: third-rate}
  - {name: Swiftsure, side: allied, hull: third-rate}
  - {name: Intrepide, side: allied, hull: third-rate}
  - {name: Scipion, side: allied, hull: third-rate}
  - {name: Berwick, side: allied, hull: third-rate}
  - {name: Aigle, side: allied, hull: third-rate}
  - {name: Algeciras, side: allied, hull: third-rate}
  - {name: Achille, side: allied, hull: third-rate}
  - {name: Argonaute, side: allied, hull: third-rate}
  - {name: Duguay-Trouin, side: allied, hull: third-rate}
  - {name: Fougueux, side: allied, hull: third-rate}
  - {name: Heros, side: allied, hull: third-rate}
  - {name: Redoubtable, side: allied, hull: third-rate}
special_rules: |
  rule trafalgar-set-up:
      title "The two columns, and the allied line"
      about "The British begin in two columns, more than four squares apart. The allied line is"
      about "spread over two tiles, with no more than twenty ships in either."
      for ship-of-the-line

      # The weather column is placed first, so only the lee column has to keep its distance.
      forbid place when ship.zone == "lee" and any(
          other in ships where other.zone == "weather" and squares_apart(other.at, square) <= 4
      ):
          because "the columns begin more than four squares apart"

      forbid place when ship.side == "allied" and (
          count(other in ships where other.side == "allied" and other.at.tile == square.tile) >= 20
      ):
          because "at least nineteen allied ships begin in each tile"
