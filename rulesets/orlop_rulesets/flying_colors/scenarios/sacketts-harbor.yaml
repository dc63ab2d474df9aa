ruleset: flying-colors
title: Sackett's Harbor, 1813
about: A fleet action of 10 August 1813.
year: 1813
round_limit: 12
audacity: {american: 0, british: 1}
wind: 4
ships:
  - {name: Julia, side: american, at: 2624, heading: 2}
  - {name: Growler, side: american, at: 2425, heading: 2}
  - {name: Asp, side: american, at: 2226, heading: 2}
  - {name: Pert, side: american, at: 2027, heading: 2}
  - {name: Ontario, side: american, at: 1828, heading: 2}
  - {name: Pike, side: american, at: 2827, heading: 2, commander: chauncey, flagship: true}
  - {name: Oneida, side: american, at: 2628, heading: 2}
  - {name: Madison, side: american, at: 2429, heading: 2}
  - {name: Tompkins, side: american, at: 2230, heading: 2}
  - {name: Conquest, side: american, at: 2031, heading: 2}
  - {name: Fair American, side: american, at: 1629, heading: 2}
  - {name: Wolfe, side: british, at: 2017, heading: 2, commander: yeo, flagship: true}
  - {name: Royal George, side: british, at: 1818, heading: 2}
  - {name: Melville, side: british, at: 1619, heading: 2}
  - {name: Moira, side: british, at: 1420, heading: 2}
  - {name: Sydney Smith, side: british, at: 1221, heading: 2}
  - {name: Beresford, side: british, at: 1022, heading: 2}
