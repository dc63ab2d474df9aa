"""The `captain` player: it weighs each choice in points, by asking the rules in force."""

from orlop import Player
from orlop_rulesets.ship_of_the_line.captain import boarders, gunner, helm, station

CAPTAIN = Player(
    "captain",
    "Keeps a broadside bearing, seeks rakes, finishes off the weak and boards when stronger.",
    {
        "edge": station.clearest_edge,
        "deploy": station.by_hand,
        "place": station.close_order,
        "facing": station.towards_the_enemy,
        "maneuver": helm.best_maneuver,
        "fire": gunner.best_target,
        "lose_from": gunner.idlest_arc,
        "lose_gun": gunner.weakest_gun,
        "grapple": boarders.easiest_prize,
        "disengage": boarders.unless_winning,
    },
)
