"""The `captain` player, who weighs every course that a ship could steer in her move."""

from orlop import Player
from orlop_rulesets.flying_colors.captain import helm, orders

CAPTAIN = Player(
    "captain",
    "Works for close broadsides and rakes, keeps out of the enemy's, and boards when stronger.",
    {
        "helm": helm.take_the_helm,
        "tack": orders.fall_off,
        "pass": orders.pass_an_end,
        "place": orders.take_the_weather_gauge,
        "heading": orders.head_for_the_enemy,
        "first": orders.choose_who_starts,
        "activate": orders.nearest_first,
        "next_ship": orders.nearest_first,
        "shift_flag": orders.shift_flag,
        "cut_free": orders.cut_free,
    },
)
