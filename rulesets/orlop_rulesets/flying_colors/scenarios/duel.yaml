ruleset: flying-colors
title: A duel of equals
about: Two like frigates, placed alike. This scenario is the project's own, and is not in the book.
rules: [initiative-cards, defensive-fire]
duel: true
year: 1812
audacity: {blue: 0, red: 0}
wind: 4
map: {size: [31, 30]}
ships:
  - {name: Castor, side: blue, counter: frigate, at: 0712, heading: 3}
  - {name: Pollux, side: red, counter: frigate, at: 2512, heading: 5}
