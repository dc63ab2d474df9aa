ruleset: flying-colors
title: Cape Breton Island, 1781
about: A fleet action of 21 July 1781. Between computer captains it strongly favours the British side.
year: 1781
round_limit: 12
audacity: {british: 1, french: 0}
wind: 3
ships:
  - {name: Astrée, side: french, at: 2826, heading: 2, commander: perouse, flagship: true}
  - {name: Hermione, side: french, at: 2428, heading: 2}
  - {name: Allegiance, side: british, at: 3212, heading: 2}
  - {name: Vernon, side: british, at: 2814, heading: 2}
  - {name: Charleston, side: british, at: 2416, heading: 2, commander: evans, flagship: true}
  - {name: Vulture, side: british, at: 2018, heading: 2}
  - {name: Jack, side: british, at: 1620, heading: 2}
