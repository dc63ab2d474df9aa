# The book's first example of play: turn 3 of Lake Erie. The book prints three hexes, the ranges and
# the moves of turn 3. Turns 1 and 2 are the project's, and bring the ships to places that fit those.
# In `defensive_fire`, each null lets one chance go by.
ruleset: flying-colors
cases:
  - name: Lake Erie plays as the book tells it
    scenario: flying-colors/lake-erie
    rules: [defensive-fire]
    by_round:
      1:
        orders:
          american: {next_ship: [Scorpion]}
          Chippeway: {helm: [back]}
          Detroit: {helm: &make_sail [hasten, ahead, ahead, set-full-sail]}
          Hunter: {helm: *make_sail}
          Queen Charlotte: {helm: *make_sail}
          Lady Prevost: {helm: *make_sail}
          Little Belt: {helm: *make_sail}
          Ariel: {helm: [hasten, slip-starboard, ahead, slip-starboard]}
          Lawrence: {helm: [back, ahead, back, ahead]}
          Niagara: {helm: [hasten]}
          Somers: {helm: &press_on [hasten, ahead, ahead, ahead, ahead, ahead, set-full-sail]}
          Porcupine: {helm: *press_on}
          Tigress: {helm: *press_on}
          Trippe: {helm: *press_on}
        expect:
          log: [British win the initiative]
          ships: {Detroit: {at: 4813}, Lawrence: {at: 4617}, Niagara: {at: 5320}}

      2:
        orders:
          british: {next_ship: [Detroit, Chippeway, Hunter]}
          Chippeway: {helm: [starboard, ahead]}
          Detroit: {helm: [hasten, slip-starboard, ahead, drop-full-sail]}
          Queen Charlotte: {helm: [hasten]}
          Lady Prevost: {helm: [hasten]}
          Little Belt: {helm: [hasten]}
          Scorpion: {helm: [slip-starboard, ahead, back]}
          Ariel: {helm: [ahead, slip-starboard, ahead]}
          Lawrence: {helm: [slip-starboard, back, ahead]}
          Caledonia: {helm: [slip-starboard]}
          Niagara: {helm: [hasten, slip-starboard]}
          Somers: {helm: [slip-starboard, ahead, ahead, ahead, ahead, ahead, drop-full-sail]}
          Porcupine:
            helm: &close_up [hasten, slip-starboard, ahead, ahead, ahead, ahead, ahead, ahead, drop-full-sail]
          Tigress: {helm: *close_up}
          Trippe: {helm: *close_up}
        expect:
          log: [British win the initiative]
          ships:
            Chippeway: {at: 4513, heading: 6}
            Detroit: {at: 4613, heading: 5, full_sail: false}
            Hunter: {at: 4912, full_sail: true}
            Queen Charlotte: {at: 5111, full_sail: true}
            Scorpion: {at: 4113}
            Ariel: {at: 4314}
            Lawrence: {at: 4515}
            Caledonia: {at: 4917}
            Niagara: {at: 5018}

      3:
        orders:
          american:
            first: british
            activate: [Lawrence]
            next_ship: [Scorpion, Ariel, Caledonia, Niagara, Somers, Porcupine, Tigress]
          british: {next_ship: [Chippeway, Detroit, Hunter, Queen Charlotte, Lady Prevost]}
          Detroit:
            helm: [ahead, starboard]
            defensive_fire: [null, null, hull]
          Chippeway:
            helm: [back, ahead, back, starboard]
            defensive_fire: [null, null, null, null, hull]
          Hunter:
            helm: [ahead, ahead, starboard, drop-full-sail]
            defensive_fire: [null, null, null, null, null, hull]
          Queen Charlotte: {helm: [ahead, ahead]}
          Lady Prevost: {helm: [ahead, ahead]}
          Little Belt: {helm: [ahead, ahead]}
          Scorpion: {helm: [back, starboard, ahead, starboard, ahead, {target: Chippeway, aim: hull}]}
          Ariel:
            helm: [hasten, back, {target: Chippeway, aim: hull}, ahead, starboard, ahead, starboard, ahead]
          Lawrence: {helm: [slip-starboard, ahead, back, {target: Detroit, aim: hull}]}
          Caledonia: {helm: [slip-starboard, ahead, ahead, {target: Detroit, aim: hull}]}
          Niagara: {helm: [slip-starboard, ahead, ahead, {target: Queen Charlotte, aim: rigging}]}
          Somers: {helm: &follow [slip-starboard, ahead, ahead]}
          Porcupine: {helm: *follow}
          Tigress: {helm: *follow}
          Trippe: {helm: *follow}
        dice:
          game: {initiative: [6, 1]}
          Chippeway: {gun: [3]}
          Scorpion: {gun: [8]}
          Detroit: {gun: [1], wound: [1, 2]}
          Ariel: {gun: [6]}
          Lawrence: {gun: [3]}
          Hunter: {gun: [5]}
          Caledonia: {gun: [8]}
          Niagara: {gun: [3]}
        expect:
          log:
            - American win the initiative, and British go first.
            - "Chippeway fires to port at Scorpion's hull, range 2: firepower 3, roll 3+1, a miss."
            - "Scorpion fires to starboard at Chippeway's hull, range 2: firepower 3, roll 8-1, R."
            - "Detroit fires to port at Ariel's hull, range 2: firepower 4, roll 1+0, a miss."
            - "Ariel fires to starboard at Chippeway's hull, range 2: firepower 2, roll 6+1, H."
            - "Lawrence fires to starboard at Detroit's hull, range 1: firepower 8, roll 3+1, M."
            - "Hunter fires to port at Caledonia's hull, range 2: firepower 4, roll 5+0, H."
            - "Caledonia fires to starboard at Detroit's hull, range 3: firepower 1, roll 8+0, H."
            - "Niagara fires to starboard at Queen Charlotte's rigging, range 4: firepower 2, roll 3+1, R."
          ships:
            Chippeway: {at: 4413, heading: 1, hull_hits: 1, rigging_hits: 1}
            Detroit: {at: 4513, hull_hits: 1, marine_hits: 0, commander: barclay, wounded: false}
            Hunter: {at: 4713, hull_hits: 0, full_sail: false}
            Queen Charlotte: {at: 4912, hull_hits: 0, rigging_hits: 1}
            Scorpion: {at: 4212, heading: 2, hull_hits: 0}
            Ariel: {at: 4312, heading: 2, hull_hits: 0}
            # Each is as far ahead of her printed hex, 4514, 4916 or 5017, as the book moves her.
            Lawrence: {at: 4414, hull_hits: 0}
            Caledonia: {at: 4715, hull_hits: 1}
            Niagara: {at: 4816, hull_hits: 0}
          over: false
