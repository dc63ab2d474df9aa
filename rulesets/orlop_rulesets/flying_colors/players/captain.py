"""The `captain` player, who weighs every course that a ship could steer in her move."""

from orlop import Player
from orlop_rulesets.flying_colors.players import choices, steering

CAPTAIN = Player(
    "captain",
    "Works for close broadsides and rakes, keeps out of the enemy's, and boards when stronger.",
    {
        "helm": steering.answer_helm,
        "tack": choices.fall_off,
        "pass": choices.pass_an_end,
        "place": choices.start_to_windward,
        "heading": choices.head_for_the_enemy,
        "first": choices.choose_who_starts,
        "activate": choices.commands_first,
        "next_ship": choices.van_first,
        "shift_flag": choices.shift_flag,
        "cut_free": choices.cut_free,
    },
    adapts=True,
)
