ruleset: sails-of-glory
title: A frigate duel
about: Two sister frigates stand towards each other, and neither has the better of the wind.
wind: 0
ships:
  - {name: Concorde, side: british, log: concorde, at: [12, 25], heading: 90}
  - {name: Hermione, side: french, log: concorde, at: [78, 25], heading: 270}
