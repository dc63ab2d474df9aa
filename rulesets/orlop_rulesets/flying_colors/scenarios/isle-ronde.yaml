ruleset: flying-colors
title: Isle-Ronde, 1794
about: A fleet action of 22 October 1794.
year: 1794
round_limit: 15
audacity: {french: 0, british: 1}
wind: 2
weather: calm
ships:
  - {name: Prudente, side: french, at: 4414, heading: 3, commander: renaud, flagship: true}
  - {name: Cybèle, side: french, at: 4012, heading: 3}
  - {name: Courier, side: french, at: 3509, heading: 3}
  - {name: Jean Bart, side: french, at: 3107, heading: 3}
  - {name: Centurion, side: british, at: 3917, heading: 3, commander: osborne, flagship: true}
  - {name: Diomede, side: british, at: 3218, heading: 3}
