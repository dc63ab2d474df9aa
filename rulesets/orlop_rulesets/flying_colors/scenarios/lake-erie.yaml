ruleset: flying-colors
title: Lake Erie, 1813
about: A fleet action of 10 September 1813.
year: 1813
round_limit: 18
audacity: {american: 0, british: 1}
wind: 1
weather: calm
ships:
  - {name: Lawrence, side: american, at: 4818, heading: 6, commander: perry, flagship: true}
  - {name: Niagara, side: american, at: 5823, heading: 6, commander: elliot}
  - {name: Caledonia, side: american, at: 5521, heading: 6}
  - {name: Ariel, side: american, at: 4619, heading: 6}
  - {name: Somers, side: american, at: 6124, heading: 6}
  - {name: Scorpion, side: american, at: 4617, heading: 6}
  - {name: Porcupine, side: american, at: 6426, heading: 6}
  - {name: Tigress, side: american, at: 6727, heading: 6}
  - {name: Trippe, side: american, at: 7029, heading: 6}
  - {name: Detroit, side: british, at: 5012, heading: 5, commander: barclay, flagship: true}
  - {name: Queen Charlotte, side: british, at: 5609, heading: 5}
  - {name: Lady Prevost, side: british, at: 5907, heading: 5}
  - {name: Hunter, side: british, at: 5310, heading: 5}
  - {name: Little Belt, side: british, at: 6206, heading: 5}
  - {name: Chippeway, side: british, at: 4614, heading: 5}
special_rules: |
  rule british-initiative:
      title "The British move first"
      about "The British have the initiative in the first two rounds, without a roll."
      for flying-colors
      wrap win_initiative when round <= 2:
          return "british"
