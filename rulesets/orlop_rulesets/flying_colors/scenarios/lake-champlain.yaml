ruleset: flying-colors
title: Lake Champlain, 1814
about: A fleet action of 11 September 1814. The shoals' shapes are the project's.
rules: [anchoring, shore-batteries, independent-galley-command, shoals]
params: {independent-galley-command.range: 5}
year: 1814
round_limit: 20
audacity: {american: 1, british: 0}
wind: 4
weather: calm
map: {shoals: [Ff]}
holds_anchorage: american
ships:
  - {name: Saratoga, side: american, at: 2914, heading: 1, commander: macdonough, flagship: true, anchored: true}
  - {name: Eagle, side: american, at: 3007, heading: 1, commander: henly, anchored: true}
  - {name: Ticonderoga, side: american, at: 2521, heading: 1, anchored: true}
  - {name: Preble, side: american, at: 2425, heading: 1, anchored: true}
  - {name: Borer, side: american, at: 2903, heading: 1}
  - {name: Centipede, side: american, at: 2904, heading: 1}
  - {name: Nettle, side: american, at: 2809, heading: 1}
  - {name: Allen, side: american, at: 2810, heading: 1}
  - {name: Viper, side: american, at: 2811, heading: 1}
  - {name: Burrows, side: american, at: 2812, heading: 1}
  - {name: Wilmer, side: american, at: 2716, heading: 1}
  - {name: Ludlow, side: american, at: 2717, heading: 1}
  - {name: Aylwin, side: american, at: 2718, heading: 1}
  - {name: Ballard, side: american, at: 2719, heading: 1}
  - {name: Battery, side: american, counter: battery-g4, at: 2428}
  - {name: Confiance, side: british, at: 4016, heading: 5, commander: downie, flagship: true}
  - {name: Linnet, side: british, at: 4010, heading: 5}
  - {name: Chubb, side: british, at: 4013, heading: 5}
  - {name: Finch, side: british, at: 4023, heading: 5}
  - {name: Yeo, side: british, at: 4019, heading: 5}
  - {name: Prevost, side: british, at: 4024, heading: 5}
  - {name: Blucher, side: british, at: 4025, heading: 5}
  - {name: Wellington, side: british, at: 4026, heading: 5}
  - {name: Owen, side: british, at: 4124, heading: 5}
  - {name: Murray, side: british, at: 4326, heading: 5}
  - {name: Drummond, side: british, at: 4626, heading: 5}
  - {name: Beckwith, side: british, at: 4126, heading: 5}
  - {name: Beresford, side: british, counter: british-beresford-b, at: 4020, heading: 5}
  - {name: Popham, side: british, at: 4119, heading: 5}
  - {name: Brock, side: british, at: 4125, heading: 5}
  - {name: Simcoe, side: british, at: 4120, heading: 5}
