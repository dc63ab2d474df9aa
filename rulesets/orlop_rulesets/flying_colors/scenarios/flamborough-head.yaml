ruleset: flying-colors
title: Flamborough Head, 1779
about: A fleet action of 23 September 1779.
year: 1779
round_limit: 12
audacity: {american: 1, british: 0}
wind: 3
ships:
  - {name: Bonhomme Richard, side: american, at: 3525, heading: 3, commander: jones, flagship: true}
  - {name: Alliance, side: american, at: 2625, heading: 3}
  - {name: Pallas, side: american, at: 3322, heading: 3}
  - {name: Serapis, side: british, at: 4729, heading: 1, commander: pearson}
  - {name: Countess of Scarborough, side: british, at: 5130, heading: 1}
special_rules: |
  rule alliance:
      title "Landais and the Alliance"
      about "A die is rolled as each round begins. On 7 or more the British move the Alliance that round, on her own."
      about "She can then fire only at the Bonhomme Richard, and cannot be fired at, grapple or be grappled."
      about "She is the Americans' for good once the Richard sinks, or once the British take her more than 10 hexes"
      about "from the Richard or the Pallas. She is never out of command, and always has an Audacity of 1."
      for flying-colors
      state game._settled = false

      define alliance = named("Alliance")
      define richard = named("Bonhomme Richard")
      define turned = alliance.side == "british"

      to settle():
          set game._settled = true
          set alliance.side = "american"

      on round_start when alliance.in_action and not game._settled:
          if d10(none, "alliance") >= 7:
              set alliance.side = "british" for 1 round
              say "The British have the Alliance this turn."

      # The British only activate her, so her damage is never their loss.
      phase landais after activation:
          set alliance.side = "american"

      on ship_lost when ship == richard and ship.status == "sunk":
          settle()

      on step_taken when ship == alliance and turned:
          if any(distance(ship, other) > 10 for other in [richard, named("Pallas")] where other.on_map):
              say "The Alliance strays, and is the Americans' for good."
              settle()

      forbid fire when firer == alliance and turned and target != richard:
          because "Landais will fire only on Jones"

      forbid fire when target == alliance and turned:
          because "she still flies American colours"

      forbid grapple when turned and alliance in [ship, target]:
          because "she still flies American colours"

      forbid join when ship == alliance and turned:
          because "she is in independent command"

      wrap roll_for_command when ship == alliance:
          return true

      modify audacity when ship == alliance:
          set 1

  rule moonlight:
      title "Moonlight"
      about "The battle is fought at night, so 2 is taken off every roll to hit."
      for flying-colors
      modify gun_roll:
          subtract 2

  rule jones-and-pearson:
      title "Jones and Pearson"
      about "Neither commander can be killed, and neither will move to another ship."
      for flying-colors
      forbid shift_flag:
          because "neither will leave his ship"

      forbid be_killed:
          because "both lived"

  rule no-carronades:
      title "No carronades"
      about "No ship gains any firepower from carronades."
      for flying-colors
      modify carronades:
          set 0
