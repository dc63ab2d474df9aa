ruleset: flying-colors
title: Valcour Island, 1776
about: A fleet action of 11 October 1776. The shoals' shapes are the project's.
rules: [anchoring, independent-galley-command, shoals]
year: 1776
round_limit: 30
audacity: {american: 1, british: 0}
wind: 4
map: {shoals: [Ea, Ed], banks: {Eb: -1}}
holds_anchorage: american
ships:
  - {name: Royal Savage, side: american, at: 3127, heading: 3, commander: arnold, flagship: true}
  - {name: Congress, side: american, at: 2826, heading: 3}
  - {name: Revenge, side: american, at: 1717, heading: 4, anchored: true}
  - {name: Enterprise, side: american, at: 1515, heading: 4, anchored: true}
  - {name: New Haven, side: american, at: 2415, heading: 4, anchored: true}
  - {name: Providence, side: american, at: 2016, heading: 4, anchored: true}
  - {name: Boston, side: american, counter: american-boston-c, at: 2417, heading: 4, anchored: true}
  - {name: Spitfire, side: american, at: 2218, heading: 4, anchored: true}
  - {name: Philadelphia, side: american, at: 2019, heading: 4, anchored: true}
  - {name: Connecticut, side: american, at: 1820, heading: 4, anchored: true}
  - {name: Jersey, side: american, at: 1621, heading: 4, anchored: true}
  - {name: New York, side: american, at: 1422, heading: 4, anchored: true}
  - {name: Trumbull, side: american, counter: american-trumbull-b, at: 2627, heading: 3}
  - {name: Lee, side: american, at: 1223, heading: 4, anchored: true}
  - {name: Washington, side: american, at: 2828, heading: 3}
  - {name: Inflexible, side: british, at: 5315, heading: 5}
  - {name: Maria, side: british, at: 4917, heading: 5, commander: pringle, flagship: true}
  - {name: Carleton, side: british, at: 4519, heading: 5}
  - {name: Gunboat 01, side: british, counter: gunboat, at: 3830, heading: 5}
  - {name: Gunboat 02, side: british, counter: gunboat, at: 3829, heading: 5}
  - {name: Gunboat 03, side: british, counter: gunboat, at: 3828, heading: 5}
  - {name: Gunboat 04, side: british, counter: gunboat, at: 3827, heading: 5}
  - {name: Gunboat 05, side: british, counter: gunboat, at: 3826, heading: 5}
  - {name: Gunboat 06, side: british, counter: gunboat, at: 3825, heading: 5}
  - {name: Gunboat 07, side: british, counter: gunboat, at: 3824, heading: 5}
  - {name: Gunboat 08, side: british, counter: gunboat, at: 3823, heading: 5}
  - {name: Gunboat 09, side: british, counter: gunboat, at: 3929, heading: 5}
  - {name: Gunboat 10, side: british, counter: gunboat, at: 3928, heading: 5}
  - {name: Gunboat 11, side: british, counter: gunboat, at: 3927, heading: 5}
  - {name: Gunboat 12, side: british, counter: gunboat, at: 3926, heading: 5}
  - {name: Gunboat 13, side: british, counter: gunboat, at: 3925, heading: 5}
  - {name: Gunboat 14, side: british, counter: gunboat, at: 3924, heading: 5}
  - {name: Gunboat 15, side: british, counter: gunboat, at: 3923, heading: 5}
  - {name: Gunboat 16, side: british, counter: gunboat, at: 3922, heading: 5}
special_rules: |
  rule hospital-ship:
      title "The hospital ship"
      about "The Enterprise cannot weigh anchor until an enemy has fired at her, or tried to grapple her."
      for flying-colors
      requires anchoring
      state ship._attacked = false

      on shot_resolved:
          set target._attacked = true

      wrap throw_grapples:
          set target._attacked = true
          proceed

      forbid give_order when order == "weigh" and ship.name == "Enterprise" and not ship._attacked:
          because "she is the hospital ship, and has not been attacked"
