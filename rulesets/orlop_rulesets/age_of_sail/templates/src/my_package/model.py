"""The state of a game."""

from attrs import define

from orlop import kit
from orlop.geometry.squares import Direction
from orlop_rulesets import age_of_sail

GUNSHOT, HULL, SPEED = 6, 12, 2


@define(kw_only=True, eq=False)
class Ship(kit.Unit):
    at: kit.Square
    hull: int = HULL
    struck: bool = False

    @property
    def in_action(self) -> bool:
        return not (self.struck or age_of_sail.is_held_back(self))

    @property
    def is_prize(self) -> bool:
        return self.struck

    @property
    def condition(self) -> float:
        return self.hull / HULL


@define(kw_only=True, eq=False)
class Battle(kit.Board):
    units: dict[str, Ship]
    size: int
    wind: Direction
    """Where it blows from."""
