ruleset: form-line-of-battle
title: A frigate duel
about: Two equal frigates meet on opposite tacks, and neither has the weather gauge.
wind: 0
ships:
  - {name: Amphion, side: british, type: fifth-rate, at: [65, 40], heading: 90}
  - {name: Sirène, side: french, type: fifth-rate, at: [115, 40], heading: 270}
