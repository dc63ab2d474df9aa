ruleset: form-line-of-battle
title: A frigate duel
about: Two equal frigates meet on opposite tacks, and neither has the weather gauge.
wind: 0
map: {size: [200, 200]}
ships:
  - {name: Amphion, side: british, type: fifth-rate, at: [70, 60], heading: 90}
  - {name: Sirène, side: french, type: fifth-rate, at: [130, 60], heading: 270}
