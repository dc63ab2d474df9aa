ruleset: flying-colors
defaults:
  rules: [shoals]
  year: 1812
  wind: 1
  duel: true
  phases: [activation]
  special_rules: |
    rule chart:
        title "A patch of shallow water"
        for flying-colors
        add area patch:
            corner = "1009"
            opposite = "1009"
  ships:
    - {name: Wasp, side: american, at: 1010, heading: 1}
    - {name: Frolic, side: british, at: 3010, heading: 1}

cases:
  - name: a ship that enters a shoal grounds there
    map: {shoals: [patch]}
    expect: {ships: {Wasp: {at: 1009, status: aground}}}

  - name: a low roll grounds her on a bank
    map: {banks: {patch: -1}}
    dice: {Wasp: {grounding: [3]}}
    expect: {ships: {Wasp: {at: 1009, status: aground}}}

  - name: a higher one takes her over it
    map: {banks: {patch: -1}}
    dice: {Wasp: {grounding: [4]}}
    expect: {ships: {Wasp: {status: afloat}}}
