about: >
  The types of vessel. A review gives the hulls of a first and a sixth rate. The amendments put
  fore-and-aft vessels in sailing class 2, and some merchantmen and bombs in class 1.
provenance: project
project_columns: [guns, crew_parties, masts, reach, draught, length, width, points, sailing_class, arcs]
rows:
  first-rate: {aliases: [1st-rate], rate: 1, hull: 12, guns: 100, crew_parties: 8, masts: 3, reach: 40, draught: 3, length: 6, width: 2.4, points: 20, sailing_class: 1, provenance: secondary}
  second-rate: {aliases: [2nd-rate], rate: 2, hull: 11, guns: 90, crew_parties: 7, masts: 3, reach: 40, draught: 3, length: 6, width: 2.4, points: 17, sailing_class: 1}
  third-rate: {aliases: [3rd-rate], rate: 3, hull: 10, guns: 74, crew_parties: 6, masts: 3, reach: 40, draught: 3, length: 5.6, width: 2.2, points: 14}
  fourth-rate: {aliases: [4th-rate], rate: 4, hull: 9, guns: 50, crew_parties: 5, masts: 3, reach: 35, draught: 3, length: 5, width: 2, points: 10}
  fifth-rate: {aliases: [5th-rate], rate: 5, hull: 8, guns: 38, crew_parties: 5, masts: 3, reach: 30, draught: 2, length: 5, width: 2, points: 8, sailing_class: 3}
  sixth-rate: {aliases: [6th-rate], rate: 6, hull: 7, guns: 28, crew_parties: 4, masts: 3, reach: 30, draught: 2, length: 4.4, width: 1.8, points: 6, sailing_class: 3, provenance: secondary}
  brig: {rate: 7, hull: 5, guns: 18, crew_parties: 3, masts: 2, reach: 20, draught: 2, length: 3.6, width: 1.6, points: 4, sailing_class: 3}
  schooner: {rate: 7, hull: 4, guns: 12, crew_parties: 2, masts: 2, reach: 20, draught: 1, length: 3.2, width: 1.4, points: 3, rig: fore-and-aft}
  cutter: {rate: 7, hull: 3, guns: 10, crew_parties: 2, masts: 1, reach: 20, draught: 1, length: 2.6, width: 1.4, points: 2, rig: fore-and-aft}
  bomb-ketch: {rate: 7, hull: 5, guns: 10, crew_parties: 2, masts: 2, reach: 35, draught: 1, length: 3.2, width: 1.6, points: 4, rig: fore-and-aft, sailing_class: 1}
  merchantman: {rate: 7, hull: 3, guns: 4, crew_parties: 1, masts: 2, reach: 12, draught: 1, length: 3.6, width: 1.6, points: 4, rig: fore-and-aft, sailing_class: 1}
  gunboat: {rate: 7, hull: 2, guns: 2, crew_parties: 2, masts: 0, reach: 24, draught: 1, length: 2.4, width: 1, points: 2, rig: oared, sailing_class: 3, arcs: [bow]}
  battery: {rate: 6, hull: 6, guns: 24, crew_parties: 2, masts: 0, reach: 35, draught: 0, length: 3, width: 3, points: 6, rig: ashore, arcs: [all-round]}
  fort: {rate: 4, hull: 10, guns: 60, crew_parties: 5, masts: 0, reach: 40, draught: 0, length: 5, width: 5, points: 12, rig: ashore, arcs: [all-round]}
