about: >
  The standard hulls. A hull can use the maneuvers up to top_maneuver. `ends` and `broadside` are
  the gun dice in each of those arcs, and least_guns starts the band of real guns that it stands for.
provenance: source
project_columns: [size, figure]
rows:
  cutter:           {category: unrated, top_maneuver: 20, ends: 0, broadside: 1, points: 2, size: 1, least_guns: 0, shallow_draught: true, figure: fore-and-aft}
  gunboat:          {category: unrated, top_maneuver: 20, ends: 0, broadside: 2, points: 4, size: 2, least_guns: 6, shallow_draught: true, figure: fore-and-aft, aliases: [gunbrig, gun brig, gun boat]}
  sloop:            {category: unrated, top_maneuver: 20, ends: 1, broadside: 3, points: 8, size: 3, least_guns: 10, aliases: [brig]}
  sixth-rate:       {category: frigate, top_maneuver: 18, ends: 1, broadside: 4, points: 10, size: 4, least_guns: 22, aliases: [6th rate]}
  small-fifth-rate: {category: frigate, top_maneuver: 18, ends: 1, broadside: 5, points: 12, size: 5, least_guns: 30, aliases: [small 5th rate]}
  large-fifth-rate: {category: frigate, top_maneuver: 18, ends: 1, broadside: 6, points: 14, size: 6, least_guns: 40, aliases: [large 5th rate]}
  fourth-rate:      {category: frigate, top_maneuver: 18, ends: 1, broadside: 7, points: 16, size: 7, least_guns: 50, aliases: [4th rate]}
  third-rate:       {category: ship-of-the-line, top_maneuver: 16, ends: 2, broadside: 8, points: 20, size: 8, least_guns: 64, aliases: [3rd rate]}
  second-rate:      {category: ship-of-the-line, top_maneuver: 16, ends: 2, broadside: 9, points: 22, size: 9, least_guns: 90, aliases: [2nd rate]}
  first-rate:       {category: ship-of-the-line, top_maneuver: 16, ends: 2, broadside: 10, points: 24, size: 10, least_guns: 100, aliases: [1st rate]}
  large-first-rate: {category: ship-of-the-line, top_maneuver: 14, ends: 3, broadside: 11, points: 28, size: 11, least_guns: 112, aliases: [large 1st rate]}
  huge-first-rate:  {category: ship-of-the-line, top_maneuver: 14, ends: 4, broadside: 12, points: 32, size: 12, least_guns: 132, aliases: [huge 1st rate]}
  small-merchant:   {category: merchant, top_maneuver: 16, ends: 0, broadside: 1, points: 1, size: 1}
  large-merchant:   {category: merchant, top_maneuver: 14, ends: 1, broadside: 2, points: 5, size: 3}
