about: >
  The ship logs, with their figures box by box. The only one that the source prints is Concorde's
  Maneuverability.
provenance: project
project_columns: [deck, burden, points, length, width, forward, central, aft, musketry]
rows:
  sloop:
    {deck: a, burden: 2, maneuverability: 9, points: 25, length: 6, width: 3,
     forward: [1, 1, 1, 1, 0, 0], central: [2, 2, 2, 1, 1, 1], aft: [1, 1, 1, 1, 0, 0],
     musketry: [1, 1, 1, 1, 1, 0]}
  amazon:
    {title: Amazon-class frigate, deck: a, burden: 3, maneuverability: 8, points: 45, length: 7, width: 3.6,
     forward: [2, 2, 2, 1, 1, 1, 1, 1], central: [4, 3, 3, 3, 2, 2, 2, 1], aft: [2, 2, 2, 1, 1, 1, 1, 1],
     musketry: [2, 2, 2, 1, 1, 1, 1, 1]}
  concorde:
    {title: Concorde-class frigate, deck: a, burden: 3, maneuverability: 7, points: 50, length: 7, width: 3.6,
     forward: [2, 2, 2, 2, 1, 1, 1, 1], central: [4, 4, 3, 3, 3, 2, 2, 2], aft: [2, 2, 2, 2, 1, 1, 1, 1],
     musketry: [2, 2, 2, 1, 1, 1, 1, 1], provenance: source}
  razee:
    {deck: b, burden: 4, maneuverability: 6, points: 70, length: 8, width: 4,
     forward: [3, 3, 2, 2, 2, 2, 1, 1, 1], central: [5, 5, 4, 4, 4, 3, 3, 2, 2], aft: [3, 3, 2, 2, 2, 2, 1, 1, 1],
     musketry: [2, 2, 2, 2, 2, 1, 1, 1, 1]}
  bellona:
    {title: Bellona-class 74, deck: b, burden: 5, maneuverability: 5, points: 100, length: 8.4, width: 4.2,
     forward: [4, 4, 3, 3, 3, 2, 2, 2, 1, 1], central: [7, 6, 6, 5, 5, 4, 4, 3, 3, 2], aft: [4, 4, 3, 3, 3, 2, 2, 2, 1, 1],
     musketry: [3, 3, 3, 2, 2, 2, 2, 1, 1, 1]}
  temeraire:
    {title: Téméraire-class 74, deck: b, burden: 5, maneuverability: 4, points: 105, length: 8.4, width: 4.2,
     forward: [4, 4, 3, 3, 3, 2, 2, 2, 1, 1], central: [7, 7, 6, 6, 5, 4, 4, 3, 3, 2], aft: [4, 4, 3, 3, 3, 2, 2, 2, 1, 1],
     musketry: [3, 3, 3, 3, 2, 2, 2, 1, 1, 1]}
  first-rate:
    {deck: c, burden: 6, maneuverability: 3, points: 150, length: 9.4, width: 4.6,
     forward: [5, 5, 5, 4, 4, 3, 3, 3, 2, 2, 1], central: [9, 9, 8, 8, 7, 6, 5, 5, 4, 3, 2], aft: [5, 5, 5, 4, 4, 3, 3, 3, 2, 2, 1],
     musketry: [4, 4, 4, 3, 3, 3, 2, 2, 2, 1, 1]}
