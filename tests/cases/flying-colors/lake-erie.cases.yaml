# The shots of the playbook's first example of play. Each has the printed range, wind and arc, with
# the two ships alone on the map. A ten is the die's 0.
ruleset: flying-colors
defaults:
  year: 1813
  wind: 1
  duel: true
  audacity: {american: 0, british: 1}
  phases: [activation]

cases:
  - name: Chippeway misses Scorpion
    ships:
      - {name: Chippeway, side: british, at: 3015, heading: 1}
      - {name: Scorpion, side: american, at: 2815, heading: 1, activated: true}
    orders: {Chippeway: {helm: [{target: Scorpion, aim: hull}]}}
    dice: {Chippeway: {gun: [3]}}
    expect:
      log:
        - "range 2: firepower 3, roll 3+1, a miss."
      ships: {Scorpion: {hull_hits: 0, rigging_hits: 0, marine_hits: 0}}

  - name: Scorpion's white hexagon adds carronades
    ships:
      - {name: Scorpion, side: american, at: 3015, heading: 6}
      - {name: Chippeway, side: british, at: 2816, heading: 6, activated: true}
    orders: {Scorpion: {helm: [{target: Chippeway, aim: hull}]}}
    dice: {Scorpion: {gun: [8]}}
    expect:
      log:
        - "range 2: firepower 3, roll 8-1, R."
      ships: {Chippeway: {hull_hits: 0, rigging_hits: 1, marine_hits: 0}}

  - name: Detroit misses Ariel
    ships:
      - {name: Detroit, side: british, at: 3015, heading: 6}
      - {name: Ariel, side: american, at: 2816, heading: 6, activated: true}
    orders: {Detroit: {helm: [{target: Ariel, aim: hull}]}}
    dice: {Detroit: {gun: [1]}}
    expect:
      log:
        - "range 2: firepower 4, roll 1+0, a miss."
      ships: {Ariel: {hull_hits: 0, rigging_hits: 0, marine_hits: 0}}

  - name: Ariel hulls Chippeway
    ships:
      - {name: Ariel, side: american, at: 3015, heading: 2}
      - {name: Chippeway, side: british, at: 2814, heading: 2, activated: true}
    orders: {Ariel: {helm: [{target: Chippeway, aim: hull}]}}
    dice: {Ariel: {gun: [6]}}
    expect:
      log:
        - "range 2: firepower 2, roll 6+1, H."
      ships: {Chippeway: {hull_hits: 1, rigging_hits: 0, marine_hits: 0}}

  - name: Lawrence's marine hit is wasted, as Detroit has only one
    ships:
      - {name: Lawrence, side: american, at: 3015, heading: 2}
      - {name: Detroit, side: british, at: 2914, heading: 2, activated: true, commander: barclay}
    orders: {Lawrence: {helm: [{target: Detroit, aim: hull}]}}
    dice: {Lawrence: {gun: [3]}, Detroit: {wound: [1]}}
    expect:
      log:
        - "range 1: firepower 8, roll 3+1, M."
      ships: {Detroit: {hull_hits: 0, rigging_hits: 0, marine_hits: 0}}

  - name: Hunter hulls Caledonia
    ships:
      - {name: Hunter, side: british, at: 3015, heading: 6}
      - {name: Caledonia, side: american, at: 2816, heading: 6, activated: true}
    orders: {Hunter: {helm: [{target: Caledonia, aim: hull}]}}
    dice: {Hunter: {gun: [5]}}
    expect:
      log:
        - "range 2: firepower 4, roll 5+0, H."
      ships: {Caledonia: {hull_hits: 1, rigging_hits: 0, marine_hits: 0}}

  - name: Caledonia's swivels fire outside her arc
    ships:
      - {name: Caledonia, side: american, at: 3015, heading: 3}
      - {name: Detroit, side: british, at: 2713, heading: 1, activated: true, commander: barclay}
    orders: {Caledonia: {helm: [{target: Detroit, aim: hull}]}}
    dice: {Caledonia: {gun: [8]}, Detroit: {wound: [2]}}
    expect:
      log:
        - "range 3: firepower 1, roll 8+0, H."
      ships: {Detroit: {hull_hits: 1, rigging_hits: 0, marine_hits: 0}}

  - name: Niagara fires at Queen Charlotte's full sail
    ships:
      - {name: Niagara, side: american, at: 3015, heading: 2}
      - {name: Queen Charlotte, side: british, at: 2613, heading: 2, activated: true, full_sail: true}
    orders: {Niagara: {helm: [{target: Queen Charlotte, aim: rigging}]}}
    dice: {Niagara: {gun: [3]}}
    expect:
      log:
        - "range 4: firepower 2, roll 3+1, R."
      ships: {Queen Charlotte: {hull_hits: 0, rigging_hits: 1, marine_hits: 0}}
