ruleset: flying-colors
title: Burlington Races, 1813
about: A fleet action of 28 September 1813. Between computer captains it strongly favours the American side.
rules: [towing]
year: 1813
round_limit: 18
audacity: {american: 2, british: 1}
wind: 4
ships:
  - {name: Pike, side: american, at: 1812, heading: 3, commander: chauncey, flagship: true}
  - {name: Asp, side: american, at: 1812, heading: 3, towed_by: Pike}
  - {name: Sylph, side: american, at: 1611, heading: 3}
  - {name: Ontario, side: american, at: 1611, heading: 3, towed_by: Sylph}
  - {name: Madison, side: american, at: 1410, heading: 3}
  - {name: Fair American, side: american, at: 1410, heading: 3, towed_by: Madison}
  - {name: Oneida, side: american, at: 1209, heading: 3}
  - {name: Tompkins, side: american, at: 1008, heading: 3}
  - {name: Wolfe, side: british, at: 2521, heading: 2, commander: yeo, flagship: true}
  - {name: Royal George, side: british, at: 2322, heading: 2}
  - {name: Melville, side: british, at: 2123, heading: 2}
  - {name: Moira, side: british, at: 1924, heading: 2}
  - {name: Sydney Smith, side: british, at: 1725, heading: 2}
  - {name: Beresford, side: british, at: 1526, heading: 2}
