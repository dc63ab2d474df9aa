"""The `captain` player: it weighs each choice in points, by asking the rules in force."""

from orlop import Player
from orlop_rulesets.ship_of_the_line.players import boarding, deployment, steering, targeting

CAPTAIN = Player(
    "captain",
    "Keeps a broadside bearing, seeks rakes, finishes off the weak and boards when stronger.",
    {
        "edge": deployment.clearest_edge,
        "deploy": deployment.by_hand,
        "place": deployment.close_order,
        "facing": deployment.towards_the_enemy,
        "maneuver": steering.best_maneuver,
        "fire": targeting.best_target,
        "lose_from": targeting.least_useful_arc,
        "lose_gun": targeting.weakest_gun,
        "grapple": boarding.best_to_grapple,
        "disengage": boarding.unless_winning,
    },
    adapts=True,
)
