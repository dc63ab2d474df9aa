about: >
  The maneuver cards. The source gives the straight card its value of 5, starts the values at 0, and
  has red cards to port, to starboard and straight on. The first card of a colour and a direction is
  the one that stands in for another.
provenance: project
project_columns: [length, turn, sidestep, decks]
rows:
  straight: {maneuverability: 5, provenance: source}
  short-straight: {maneuverability: 5, length: 65}
  slow-straight: {maneuverability: 5, length: 35}
  port-1: {maneuverability: 4, turn: -20}
  port-2: {maneuverability: 3, turn: -40}
  port-3: {maneuverability: 2, turn: -60}
  port-4: {maneuverability: 1, turn: -80}
  port-5: {maneuverability: 0, turn: -100}
  short-port-1: {maneuverability: 4, turn: -20, length: 65}
  short-port-2: {maneuverability: 3, turn: -40, length: 65}
  short-port-3: {maneuverability: 2, turn: -60, length: 65}
  short-port-4: {maneuverability: 1, turn: -80, length: 65}
  short-port-5: {maneuverability: 0, turn: -100, length: 65}
  sidestep-port: {maneuverability: 4, turn: -40, sidestep: true, decks: [a, b]}
  starboard-1: {maneuverability: 6, turn: 20}
  starboard-2: {maneuverability: 7, turn: 40}
  starboard-3: {maneuverability: 8, turn: 60}
  starboard-4: {maneuverability: 9, turn: 80}
  starboard-5: {maneuverability: 10, turn: 100}
  short-starboard-1: {maneuverability: 6, turn: 20, length: 65}
  short-starboard-2: {maneuverability: 7, turn: 40, length: 65}
  short-starboard-3: {maneuverability: 8, turn: 60, length: 65}
  short-starboard-4: {maneuverability: 9, turn: 80, length: 65}
  short-starboard-5: {maneuverability: 10, turn: 100, length: 65}
  sidestep-starboard: {maneuverability: 6, turn: 40, sidestep: true, decks: [a, b]}
  red-straight: {maneuverability: 5, red: true}
  red-port: {maneuverability: 3, turn: -50, red: true}
  red-starboard: {maneuverability: 7, turn: 50, red: true}
