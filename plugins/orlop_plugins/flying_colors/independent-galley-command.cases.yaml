ruleset: flying-colors
cases:
  - name: galleys with no commander follow one of their own, and make no command roll
    rules: [independent-galley-command]
    year: 1776
    wind: 1
    phases: [command, activation]
    ships:
      - {name: Congress, side: american, counter: american-allen, at: 1010}
      - {name: Trumbull, side: american, counter: american-allen, at: 1210}
      - {name: Frolic, side: british, at: 3010, activated: true}
    expect: {ships: {Congress: {in_command: true}, Trumbull: {in_command: true}}}
