ruleset: ship-of-the-line
title: Copenhagen, 1801
about: >
  Nelson attacks the Danish line in front of the city, with bomb vessels and fire ships in tow.
  The shape of the shallows, who tows what, and the blockship's effect are the project's.
  Between computer captains the British nearly always lose. The rulebook gives them 258 gun dice
  against 422.
rules: [shallows, coastline, estuaries, towing, fire-ships, bomb-vessels, floating-batteries]
map:
  tiles: [3, 2]
  coastline: [south]
  estuaries: [[15, 20]]
wind: east
zones:
  british: {tiles: [B, C]}
  danish: {tiles: [E]}
ships:
  - {name: Defiance, side: british, hull: third-rate}
  - {name: Monarch, side: british, hull: third-rate}
  - {name: Ganges, side: british, hull: third-rate}
  - {name: Elephant, side: british, hull: third-rate}
  - {name: Ardent, side: british, hull: third-rate}
  - {name: Edgar, side: british, hull: third-rate}
  - {name: Polyphemus, side: british, hull: third-rate}
  - {name: Glatton, side: british, hull: fourth-rate}
  - {name: Isis, side: british, hull: fourth-rate}
  - {name: Alemene, side: british, hull: small-fifth-rate}
  - {name: Blanche, side: british, hull: small-fifth-rate}
  - {name: Amazon, side: british, hull: small-fifth-rate}
  - {name: Desiree, side: british, hull: small-fifth-rate}
  - {name: Arrow, side: british, hull: sixth-rate}
  - {name: Dart, side: british, hull: sixth-rate}
  - {name: Jamaica, side: british, hull: sixth-rate}
  - {name: Harpy, side: british, hull: brig}
  - {name: Otter, side: british, hull: fire-ship, towed_by: Harpy}
  - {name: Zephyr, side: british, hull: fire-ship, towed_by: Isis}
  - {name: Discovery, side: british, hull: bomb-vessel, towed_by: Alemene}
  - {name: Explosion, side: british, hull: bomb-vessel, towed_by: Blanche}
  - {name: Hecla, side: british, hull: bomb-vessel, towed_by: Amazon}
  - {name: Sulphur, side: british, hull: bomb-vessel, towed_by: Desiree}
  - {name: Terror, side: british, hull: bomb-vessel, towed_by: Arrow}
  - {name: Volcano, side: british, hull: bomb-vessel, towed_by: Dart}
  - {name: Zebra, side: british, hull: bomb-vessel, towed_by: Jamaica}
  - {name: Elephanten, side: danish, hull: third-rate}
  - {name: Danmark, side: danish, hull: third-rate}
  - {name: Trekroner, side: danish, hull: third-rate}
  - {name: Saelland, side: danish, hull: third-rate}
  - {name: Jylland, side: danish, hull: third-rate}
  - {name: Prøvesteenen, side: danish, hull: third-rate}
  - {name: Mars, side: danish, hull: fourth-rate}
  - {name: Holsteen, side: danish, hull: fourth-rate}
  - {name: Indfødsretten, side: danish, hull: fourth-rate}
  - {name: Dannebroge, side: danish, hull: fourth-rate}
  - {name: Wagrien, side: danish, hull: fourth-rate}
  - {name: Hiaelperen, side: danish, hull: large-fifth-rate}
  - {name: Iris, side: danish, hull: large-fifth-rate}
  - {name: Aggershuus, side: danish, hull: sixth-rate}
  - {name: Cronborg, side: danish, hull: sixth-rate}
  - {name: Nyeborg, side: danish, hull: sixth-rate}
  - {name: Rendsborg, side: danish, hull: sixth-rate}
  - {name: Sarpen, side: danish, hull: brig}
  - {name: Nidelven, side: danish, hull: brig}
  - {name: Elven, side: danish, hull: sloop}
  - {name: Nykøbing, side: danish, hull: gunboat}
  - {name: Aalborg, side: danish, hull: gunboat}
  - {name: Christiansund, side: danish, hull: gunboat}
  - {name: Arendel, side: danish, hull: gunboat}
  - {name: Langesund, side: danish, hull: gunboat}
  - {name: Odense, side: danish, hull: gunboat}
  - {name: Flensborg, side: danish, hull: gunboat}
  - {name: Stege, side: danish, hull: gunboat}
  - {name: Stavaern, side: danish, hull: gunboat}
  - {name: Viborg, side: danish, hull: gunboat}
  - {name: Naskau, side: danish, hull: gunboat}
  - {name: Svaerdfisken, side: danish, hull: floating-battery}
  - {name: Hayen, side: danish, hull: floating-battery}
  - {name: Floating Battery 1, side: danish, hull: floating-battery}
  - {name: Søhesten, side: danish, hull: floating-battery}
  - {name: Charlotte Amalia, side: danish, hull: large-merchant, at: [15, 18], facing: east}
special_rules: |
  rule copenhagen-channel:
      title "The channel to the city"
      about "It runs between two banks, and only the Danes can leave by it."
      for ship-of-the-line
      requires estuaries

      on game_start:
          if columns != 30:
              reject(none, "These shoals are drawn for tiles of ten squares. Leave that setting alone.")
          shoal(square_at(11, 18), square_at(14, 19))
          shoal(square_at(16, 18), square_at(20, 19))
          # The Middle Ground.
          shoal(square_at(10, 9), square_at(15, 10))

      forbid survive when square.terrain == "river" and ship.side == "british":
          because "only the Danes can go up the river"

  rule blockship:
      title "The blockship"
      about "The Charlotte Amalia is moored in the mouth of the channel, and bars it to the British."
      for ship-of-the-line
      state game._blockship: ship

      on game_start:
          set game._blockship = first(ship in ships where ship.name == "Charlotte Amalia")

      forbid take_orders when ship == game._blockship:
          because "she is moored"

      forbid enter when square == game._blockship.at and game._blockship.on_map and (
          ship.side == "british"
      ):
          because "the blockship bars the channel"
