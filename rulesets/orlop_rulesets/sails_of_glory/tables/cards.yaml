about: >
  The maneuver cards. The source gives the straight card its value of 5, starts the values at 0, and
  has red cards to port, to starboard and straight on. The first card of a colour and a direction is
  the one that stands in for another.
provenance: project
project_columns: [length, turn, sidestep, copies, decks]
rows:
  straight: {maneuverability: 5, copies: 3, provenance: source}
  short-straight: {maneuverability: 5, length: 65, copies: 2}
  slow-straight: {maneuverability: 5, length: 35}
  slight-port: {maneuverability: 4, turn: -20, copies: 2}
  easy-port: {maneuverability: 3, turn: -40, copies: 2}
  firm-port: {maneuverability: 2, turn: -60}
  sharp-port: {maneuverability: 1, turn: -80}
  hard-port: {maneuverability: 0, turn: -100}
  short-slight-port: {maneuverability: 4, turn: -20, length: 65}
  short-easy-port: {maneuverability: 3, turn: -40, length: 65}
  short-firm-port: {maneuverability: 2, turn: -60, length: 65}
  short-sharp-port: {maneuverability: 1, turn: -80, length: 65}
  short-hard-port: {maneuverability: 0, turn: -100, length: 65, copies: 2}
  sidestep-port: {maneuverability: 4, turn: -40, sidestep: true, decks: [a, b]}
  slight-starboard: {maneuverability: 6, turn: 20, copies: 2}
  easy-starboard: {maneuverability: 7, turn: 40, copies: 2}
  firm-starboard: {maneuverability: 8, turn: 60}
  sharp-starboard: {maneuverability: 9, turn: 80}
  hard-starboard: {maneuverability: 10, turn: 100}
  short-slight-starboard: {maneuverability: 6, turn: 20, length: 65}
  short-easy-starboard: {maneuverability: 7, turn: 40, length: 65}
  short-firm-starboard: {maneuverability: 8, turn: 60, length: 65}
  short-sharp-starboard: {maneuverability: 9, turn: 80, length: 65}
  short-hard-starboard: {maneuverability: 10, turn: 100, length: 65, copies: 2}
  sidestep-starboard: {maneuverability: 6, turn: 40, sidestep: true, decks: [a, b]}
  red-straight: {maneuverability: 5, red: true}
  red-port: {maneuverability: 3, turn: -50, red: true}
  red-starboard: {maneuverability: 7, turn: 50, red: true}
