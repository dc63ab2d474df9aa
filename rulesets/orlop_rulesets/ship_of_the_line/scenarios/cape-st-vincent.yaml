ruleset: ship-of-the-line
title: Cape St Vincent, 1797
about: >
  Jervis steers for the gap in a Spanish fleet that is sailing in two groups. Between computer
  captains the British nearly always lose. The rulebook gives them 388 points against 600, and no
  better crews or officers.
map: {tiles: [2, 3]}
wind: west
zones:
  british: {tiles: [B, D], facing: south}
  spanish: {tiles: [E, F], facing: north}
ships:
  - {name: Britannia, side: british, hull: first-rate}
  - {name: Victory, side: british, hull: first-rate}
  - {name: Namur, side: british, hull: second-rate}
  - {name: Barfleur, side: british, hull: second-rate}
  - {name: Blenheim, side: british, hull: second-rate}
  - {name: Prince George, side: british, hull: second-rate}
  - {name: Culloden, side: british, hull: third-rate}
  - {name: Excellent, side: british, hull: third-rate}
  - {name: Orion, side: british, hull: third-rate}
  - {name: Captain, side: british, hull: third-rate}
  - {name: Diadem, side: british, hull: third-rate}
  - {name: Egmont, side: british, hull: third-rate}
  - {name: Goliath, side: british, hull: third-rate}
  - {name: Colossus, side: british, hull: third-rate}
  - {name: Irresistible, side: british, hull: third-rate}
  - {name: Minerve, side: british, hull: small-fifth-rate}
  - {name: Southampton, side: british, hull: small-fifth-rate}
  - {name: Lively, side: british, hull: small-fifth-rate}
  - {name: Niger, side: british, hull: small-fifth-rate}
  - {name: Bonne Citoyenne, side: british, hull: sloop}
  - {name: Raven, side: british, hull: sloop}
  - {name: Fox, side: british, hull: sloop}
  - {name: Santísima Trinidad, side: spanish, hull: huge-first-rate}
  - {name: San José, side: spanish, hull: first-rate}
  - {name: Conde de Regla, side: spanish, hull: first-rate}
  - {name: Príncipe de Asturias, side: spanish, hull: first-rate}
  - {name: Purísima, side: spanish, hull: first-rate}
  - {name: Salvador del Mundo, side: spanish, hull: first-rate}
  - {name: Concepción, side: spanish, hull: first-rate}
  - {name: Mexicano, side: spanish, hull: first-rate}
  - {name: Oriente, side: spanish, hull: third-rate}
  - {name: Atlante, side: spanish, hull: third-rate}
  - {name: Soberano, side: spanish, hull: third-rate}
  - {name: Infante de Pelayo, side: spanish, hull: third-rate}
  - {name: San Ildephonso, side: spanish, hull: third-rate}
  - {name: San Ysidro, side: spanish, hull: third-rate}
  - {name: San Pablo, side: spanish, hull: third-rate}
  - {name: Neptuna, side: spanish, hull: third-rate}
  - {name: San Domingo, side: spanish, hull: third-rate}
  - {name: Terrible, side: spanish, hull: third-rate}
  - {name: San Juan Nepomuceno, side: spanish, hull: third-rate}
  - {name: Bahama, side: spanish, hull: third-rate}
  - {name: San Fermín, side: spanish, hull: third-rate}
  - {name: San Antonio, side: spanish, hull: third-rate}
  - {name: San Francisco de Paula, side: spanish, hull: third-rate}
  - {name: San Genaro, side: spanish, hull: third-rate}
  - {name: Firme, side: spanish, hull: third-rate}
  - {name: Conquestada, side: spanish, hull: third-rate}
  - {name: Glorioso, side: spanish, hull: third-rate}
  - {name: San Nicolas, side: spanish, hull: third-rate}
special_rules: |
  rule st-vincent-set-up:
      title "The two Spanish groups"
      about "Seven Spanish ships begin in the south-east tile, and the rest in the south-west, more"
      about "than six squares from them. At least half the British begin in the north-east tile."
      for ship-of-the-line

      define placed(side, tile: text) = [ship in ships where ship.side == side and ship.at.tile == tile]
      define fleet(side) = count(ship in all_ships where ship.side == side)
      define room(side, tile: text) = 7 if tile == "F" else fleet(side) - 7
      define other_group(square) = placed("spanish", "E" if square.tile == "F" else "F")

      forbid place when ship.side == "spanish" and (
          count(placed(ship.side, square.tile)) >= room(ship.side, square.tile)
      ):
          because "seven Spanish ships begin in tile F, and the rest in tile E"

      forbid place when ship.side == "spanish" and (
          any(squares_apart(other.at, square) <= 6 for other in other_group(square))
      ):
          because "the Spanish groups begin more than six squares apart"

      forbid place when square.tile == "D" and count(placed(ship.side, "D")) >= fleet(ship.side) / 2:
          because "at least half the British begin in tile B"
