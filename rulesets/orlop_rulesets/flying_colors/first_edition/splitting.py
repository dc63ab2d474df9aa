"""Commands, when a side had no say in how its ships were split."""

from orlop_rulesets.flying_colors.commands import form_as_split, split_by_distance
from orlop_rulesets.flying_colors.model import Battle, Ship


def form_commands(battle: Battle, side: str) -> None:
    form_as_split(battle, side, split_by_distance(battle, side))


def keeps_line(battle: Battle, ship: Ship, other: Ship) -> bool:
    return ship.heading == other.heading
