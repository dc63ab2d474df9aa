ruleset: flying-colors
title: Genesee River, 1813
about: A fleet action of 11 September 1813.
year: 1813
round_limit: 18
audacity: {american: 1, british: 0}
wind: 3
weather: calm
ships:
  - {name: Pike, side: american, at: 3024, heading: 2, commander: chauncey, flagship: true}
  - {name: Sylph, side: american, at: 2825, heading: 2}
  - {name: Oneida, side: american, at: 2626, heading: 2}
  - {name: Tompkins, side: american, at: 2427, heading: 2}
  - {name: Madison, side: american, at: 2228, heading: 2}
  - {name: Fair American, side: american, at: 2029, heading: 2}
  - {name: Ontario, side: american, at: 1830, heading: 2}
  - {name: Pert, side: american, at: 1432, heading: 2}
  - {name: Conquest, side: american, at: 1233, heading: 2}
  - {name: Asp, side: american, at: 1034, heading: 2}
  - {name: Wolfe, side: british, at: 2516, heading: 2, commander: yeo, flagship: true}
  - {name: Melville, side: british, at: 2317, heading: 2}
  - {name: Royal George, side: british, at: 2118, heading: 2}
  - {name: Beresford, side: british, at: 1919, heading: 2}
  - {name: Sydney Smith, side: british, at: 1720, heading: 2}
  - {name: Moira, side: british, at: 1521, heading: 2}
