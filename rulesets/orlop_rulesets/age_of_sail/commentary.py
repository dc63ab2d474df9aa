"""What the lab is told about any sailing game."""

from collections.abc import Sequence

from orlop.kit import Board, Commentary
from orlop_rulesets.age_of_sail import defaults, required, words


def _ending(battle: Board, fates: Sequence[str]) -> str:
    """When a side has no ship left, it is the fate of the last one lost."""
    fighting = {ship.side for ship in battle.units.values() if required.in_action(battle, ship)}
    if len(fighting) == len(battle.sides):
        return "broke"
    return fates[-1] if fates else "no ships"


COMMENTARY = Commentary(
    action=words.attacked.__name__,
    action_in_words="a shot",
    loss=words.ship_lost.__name__,
    fate=defaults.fate,
    ending=_ending,
    endings={
        "sunk": "in a sinking",
        "struck": "in a surrender",
        "taken": "in a capture",
        "fled": "in flight",
        "broke": "with a side broken or stranded",
        "no ships": "with no ship of one side on the map",
    },
)
