ruleset: flying-colors
title: Pozzuoli Bay, 1809
about: A fleet action of 27 June 1809. The shoals' shapes are the project's. Between computer captains it strongly favours the British side.
rules: [shoals]
year: 1809
round_limit: 15
audacity: {french: 0, british: 2}
wind: 1
weather: calm
map: {shoals: [Fa], banks: {Fg: -2, Ff: -1, Fh: -1}}
ships:
  - {name: Cérès, side: french, at: 2717, heading: 1, commander: bausan, flagship: true}
  - {name: Fama, side: french, at: 1808, heading: 1}
  - {name: Gunboat 01, id: French Gunboat 01, side: french, counter: gunboat, at: 1628, heading: 1}
  - {name: Gunboat 02, id: French Gunboat 02, side: french, counter: gunboat, at: 1728, heading: 1}
  - {name: Gunboat 03, id: French Gunboat 03, side: french, counter: gunboat, at: 1829, heading: 1}
  - {name: Gunboat 04, id: French Gunboat 04, side: french, counter: gunboat, at: 1929, heading: 1}
  - {name: Cyane, side: british, at: 3520, heading: 6, commander: staines}
  - {name: Espoir, side: british, at: 4827, heading: 6}
  - {name: Gunboat 01, id: British Gunboat 01, side: british, counter: gunboat, at: 2330, heading: 5}
  - {name: Gunboat 02, id: British Gunboat 02, side: british, counter: gunboat, at: 2431, heading: 5}
  - {name: Gunboat 03, id: British Gunboat 03, side: british, counter: gunboat, at: 2531, heading: 5}
  - {name: Gunboat 04, id: British Gunboat 04, side: british, counter: gunboat, at: 2430, heading: 5}
  - {name: Gunboat 05, side: british, counter: gunboat, at: 2530, heading: 5}
  - {name: Gunboat 06, side: british, counter: gunboat, at: 2631, heading: 5}
