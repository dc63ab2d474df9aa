ruleset: sails-of-glory
title: Defence breaks the line
about: >
  1 June 1794. Gambier's Defence has stood the French broadsides, and is slipping between Mucius and
  Tourville with grapeshot in every gun. She must live until Marlborough comes down to help her.
  After 24 rounds the rest of the fleets come up, and points decide.
rules: [standard]
wind: 0
round_limit: 24
map: {size: [120, 90]}
ships:
  - {name: Defence, side: british, log: bellona, at: [54, 37], heading: 180, last_card: straight,
     hull_lost: 1, crew_lost: 1, loaded: {port: grapeshot, starboard: grapeshot}}
  - {name: Marlborough, side: british, log: bellona, at: [40, 6], heading: 150, last_card: straight}
  - {name: Mucius, side: french, log: temeraire, at: [59, 45], heading: 90, last_card: straight,
     reloading: {port: 1}}
  - {name: Tourville, side: french, log: temeraire, at: [34, 45], heading: 90, last_card: straight,
     reloading: {port: 1}}
