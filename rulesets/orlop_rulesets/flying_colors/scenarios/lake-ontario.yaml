ruleset: flying-colors
title: Lake Ontario, 1814
about: A fleet action of August-September 1814. Between computer captains it strongly favours the British side.
year: 1814
round_limit: 200
audacity: {american: 0, british: 1}
wind: 3
ships:
  - {name: Superior, side: american, at: 2427, heading: 2, commander: chauncey, flagship: true}
  - {name: Mohawk, side: american, at: 2228, heading: 2}
  - {name: Pike, side: american, at: 2029, heading: 2}
  - {name: Madison, side: american, at: 1830, heading: 2}
  - {name: Jones, side: american, at: 1631, heading: 2}
  - {name: Jefferson, side: american, at: 1432, heading: 2}
  - {name: Sylph, side: american, at: 1233, heading: 2}
  - {name: Oneida, side: american, at: 1034, heading: 2}
  - {name: Prince Regent, side: british, at: 4015, heading: 4, commander: yeo, flagship: true}
  - {name: Princess Charlotte, side: british, at: 4013, heading: 4}
  - {name: Montreal, side: british, at: 4011, heading: 4}
  - {name: Niagara, side: british, at: 4009, heading: 4}
  - {name: Charwell, side: british, at: 4007, heading: 4}
  - {name: Star, side: british, at: 4005, heading: 4}
  - {name: Netly, side: british, at: 4003, heading: 4}
  - {name: Magnet, side: british, at: 4001, heading: 4}
