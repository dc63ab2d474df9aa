ruleset: flying-colors
title: Surveillante and Quebec, 1779
about: A duel of 6 October 1779. The map and its set-up areas are the project's.
rules: [initiative-cards, defensive-fire]
duel: true
year: 1779
audacity: {french: 1, british: 0}
wind: 4
weather: breezy
map: {size: [30, 30]}
ships:
  - {name: Surveillante, side: french, area: star}
  - {name: Expédition, side: french, area: star}
  - {name: Quebec, side: british, area: b}
  - {name: Rambler, side: british, area: b}
special_rules: |
  rule no-carronades:
      title "No carronades"
      about "No ship gains any firepower from carronades."
      for flying-colors
      modify carronades:
          set 0
