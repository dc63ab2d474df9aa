ruleset: flying-colors
title: Spanish Treasure Ships, 1804
about: A fleet action of 5 October 1804. Between computer captains it strongly favours the British side.
year: 1804
round_limit: 30
audacity: {spanish: 0, british: 2}
wind: 3
ships:
  - {name: Fama, side: spanish, at: 3822, heading: 5}
  - {name: Medea, side: spanish, at: 4220, heading: 5, commander: bustamente, flagship: true}
  - {name: Mercedes, side: spanish, at: 4618, heading: 5}
  - {name: Clara, side: spanish, at: 5016, heading: 5}
  - {name: Medusa, side: british, at: 3517, heading: 5}
  - {name: Indefatigable, side: british, counter: british-indefatigable-b, at: 3915, heading: 5, commander: moore, flagship: true}
  - {name: Amphion, side: british, at: 4313, heading: 5}
  - {name: Lively, side: british, at: 5320, heading: 5}
