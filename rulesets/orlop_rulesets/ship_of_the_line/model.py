"""The state of a battle."""

from collections.abc import Sequence
from typing import Annotated, Any

from attrs import Factory, define

from orlop.geometry.squares import Direction, Square
from orlop.kit import Board, Names, Side, Unit
from orlop_rulesets.age_of_sail import is_held_back

ARCS = ("fore", "starboard", "aft", "port", "all")
"""In firing order. The first four are also in quarter turns from the bow."""
ALL_ROUND = "all"

Arc = Annotated[str, Names("arc", ARCS, {"bow": "fore", "stern": "aft", "larboard": "port"})]
Status = Annotated[
    str,
    Names("status", ("afloat", "aground", "sunk", "captured", "escaped"), {"destroyed": "sunk"}),
]
HullId = Annotated[str, Names("hull")]
ManeuverId = Annotated[int, Names("maneuver", numbered=True)]
OrderId = Annotated[str, Names("order")]
CrewId = Annotated[str, Names("crew")]
OfficerId = Annotated[str, Names("officer")]
GunId = Annotated[str, Names("gun")]
ShotId = Annotated[str, Names("shot")]
WeaponId = Annotated[str, Names("weapon")]
TerrainId = Annotated[str, Names("terrain")]

IN_ACTION = ("afloat", "aground")


@define(kw_only=True, eq=False)
class Ship(Unit):
    hull: HullId
    at: Square
    facing: Direction
    guns: dict[Arc, int]
    starting_gun_dice: int
    lost: frozenset[int]
    crew: CrewId
    shot: ShotId
    officers: tuple[OfficerId, ...] = ()
    status: Status = "afloat"
    on_map: bool = True
    damage: int = 0
    grapples: tuple[str, ...] = ()
    """The ids of the enemies that she is directly linked to."""
    arrived: int = 0
    """The round in which she joined the battle."""
    zone: str = ""
    """Where she may be set up."""

    @property
    def gun_dice(self) -> int:
        return sum(self.guns.values())

    @property
    def in_action(self) -> bool:
        return self.status in IN_ACTION and self.on_map

    @property
    def held_back(self) -> bool:
        return is_held_back(self) and self.status in IN_ACTION


class _Unsaved:
    plotting: Sequence[tuple[Ship, Any]] = ()
    """The orders given so far in the latest sealed block. A side may know only its own."""
    declared: Sequence[Any] = ()
    """The attacks of the exchange of fire that is being resolved."""
    damage_rolls: tuple[int, ...] = ()
    """For the log: what has been rolled so far for the damage that is being applied."""


@define(kw_only=True, eq=False)
class Battle(Board, _Unsaved):
    units: dict[str, Ship]
    size: tuple[int, int]
    wind: Direction
    hostile: tuple[Direction, ...] = ()
    terrain: dict[Square, TerrainId] = Factory(dict)
    beyond: dict[Direction, TerrainId] = Factory(dict)
    flows: dict[str, Direction] = Factory(dict)
    weather_gauge: Side | None = None
    edges: dict[Side, Direction] = Factory(dict)
    """Where the sides that have no zone chose to set up."""
    by_hand: dict[Side, bool] = Factory(dict)
    """For each side that has begun to set up, whether it places its ships itself."""

    def ships_in_action(self) -> list[Ship]:
        ships = []
        for ship in self.units.values():
            if ship.status in IN_ACTION and ship.on_map:
                ships.append(ship)
        return ships
