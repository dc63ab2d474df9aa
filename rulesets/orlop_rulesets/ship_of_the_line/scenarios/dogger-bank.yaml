ruleset: ship-of-the-line
title: Dogger Bank, 1781
about: >
  Two squadrons of seven meet in the North Sea. The British crews are veterans, and between computer
  captains they usually win, since the ships are otherwise nearly equal.
rules: [veteran-crew]
map: {tiles: [2, 2]}
wind: west
zones:
  british: {tiles: [A], facing: east}
  dutch: {tiles: [D], facing: west}
ships:
  - {name: Fortitude, side: british, hull: third-rate, crew: veteran}
  - {name: Berwick, side: british, hull: third-rate, crew: veteran}
  - {name: Buffalo, side: british, hull: third-rate, crew: veteran}
  - {name: Bienfaisant, side: british, hull: third-rate, crew: veteran}
  - {name: Princess Amelia, side: british, hull: third-rate, crew: veteran}
  - {name: Preston, side: british, hull: fourth-rate, crew: veteran}
  - {name: Dolphin, side: british, hull: fourth-rate, crew: veteran}
  - {name: Admiraal Generaal, side: dutch, hull: third-rate}
  - {name: Erfprins, side: dutch, hull: third-rate}
  - {name: Batavier, side: dutch, hull: third-rate}
  - {name: Admiraal de Ruijter, side: dutch, hull: third-rate}
  - {name: Admiraal Piet Hein, side: dutch, hull: third-rate}
  - {name: Holland, side: dutch, hull: third-rate}
  - {name: Argo, side: dutch, hull: fourth-rate}
