about: >
  The configurations, which the review lists. A design has 'strength' hull points for each thousand
  square feet of its length times its beam.
provenance: source
project_columns: [strength, figure, freeboard]
rows:
  conventional: {hit_table: casemate, figure: steamer, strength: 4.5}
  casemate: {hit_table: casemate, figure: casemate, strength: 5}
  sidewheel: {hit_table: sidewheel, figure: steamer, strength: 4, wheels: side}
  double-ender: {title: sidewheel double ender, hit_table: double-ender, figure: steamer, strength: 4, wheels: side}
  sternwheel: {hit_table: sternwheel, figure: steamer, strength: 4, wheels: stern}
  single-turret: {title: single turret monitor, hit_table: single-turret, figure: monitor, strength: 4.8, freeboard: 50}
  double-turret: {title: double turret monitor, hit_table: multiple-turret, figure: monitor, strength: 4.5, freeboard: 60}
  triple-turret: {title: triple turret monitor, hit_table: multiple-turret, figure: monitor, strength: 5, freeboard: 80}
  special: {hit_table: special, figure: boat, strength: 6, freeboard: 40}
