ruleset: flying-colors
defaults:
  year: 1812
  wind: 6
  phases: [wind]
  ships:
    - {name: Wasp, side: american, at: 1010, heading: 1}
    - {name: Frolic, side: british, at: 3010, heading: 1}

cases:
  - name: the wind first veers on turn 5, and goes round from 6
    rounds: 5
    dice: {game: {wind: [8]}}
    expect: {wind: 2}

  - name: it is steady before then
    rounds: 4
    expect: {wind: 6}
