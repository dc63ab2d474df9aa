"""The state of a battle."""

from typing import Annotated

from attrs import Factory, define, frozen

from orlop.geometry.hexes import Hex
from orlop.kit import Board, Names, Side, Unit
from orlop_rulesets.age_of_sail import is_held_back

ATTITUDES = ("running", "reaching", "beating", "aback")
"""By the points between a ship's heading and the way that the wind blows."""
RATES = ("T", "G", "6", "5", "4", "3", "2", "1", "(1)")
BROADSIDES = ("port", "starboard")
AIMS = ("hull", "rigging")
NATIONS = ("american", "british", "dutch", "french", "russian", "spanish", "turkish", "other")
IN_ACTION = ("afloat", "aground")
LOST = ("struck", "captured", "sunk")
RAKE_TRIED = "rake_tried"
"""The key, in the active ship's `state`, of the enemy that she has rolled to rake in this move."""

Attitude = Annotated[str, Names("attitude", ATTITUDES)]
Rate = Annotated[str, Names("rate", RATES)]
Broadside = Annotated[str, Names("broadside", BROADSIDES)]
Aim = Annotated[str, Names("aim", AIMS)]
Nation = Annotated[str, Names("nation", NATIONS)]
Weather = Annotated[str, Names("weather", ("calm", "normal", "breezy"))]
Shade = Annotated[str, Names("shade", ("plain", "black", "white"))]
Shape = Annotated[str, Names("shape", ("round", "hexagon", "square"))]
CommandKind = Annotated[str, Names("command kind", ("group", "formation"))]
End = Annotated[str, Names("end", ("bow", "stern"))]
Status = Annotated[str, Names("status", (*IN_ACTION, *LOST, "withdrawn", "expected"))]
CounterId = Annotated[str, Names("counter")]
CommanderId = Annotated[str, Names("commander")]
OrderId = Annotated[str, Names("order")]
AreaId = Annotated[str, Names("area")]
CardId = Annotated[str, Names("card")]
FigureId = Annotated[str, Names("figure")]
TerrainId = Annotated[str, Names("terrain")]


@define(kw_only=True, eq=False)
class Ship(Unit):
    counter: CounterId
    nation: Nation
    at: Hex = "0000"
    heading: int = 1
    status: Status = "expected"
    on_map: bool = False
    hull_hits: int = 0
    rigging_hits: int = 0
    marine_hits: int = 0
    full_sail: bool = False
    burning: bool = False
    in_irons: bool = False
    commander: CommanderId | None = None
    flagship: bool = False
    wounded: bool = False
    grapples: tuple[str, ...] = ()
    fired: tuple[Broadside, ...] = ()
    activated: bool = False
    in_command: bool = True
    points_left: int = 0
    points_spent: int = 0
    passing: End | None = None
    """The end of the enemy in her hex that she is passing, until her move ends."""
    area: AreaId | None = None
    arrives_on: int | None = None

    @property
    def in_action(self) -> bool:
        return self.status in IN_ACTION and self.on_map

    @property
    def held_back(self) -> bool:
        return is_held_back(self) and self.status in (*IN_ACTION, "expected")


@frozen
class Command:
    """Ships that are activated together."""

    side: str
    ships: tuple[str, ...]
    led: bool


@define(kw_only=True, eq=False)
class Battle(Board):
    units: dict[str, Ship]
    size: tuple[int, int]
    year: int
    wind: int
    weather: Weather
    duel: bool
    side_audacity: dict[Side, int]
    terrain: dict[str, TerrainId] = Factory(dict)
    commands: tuple[Command, ...] = ()
    """Those still to be activated this turn."""
    moving: tuple[str, ...] = ()
    """The ships of the active command that have still to move."""
    next_side: Side | None = None
    active: str | None = None
    broken: tuple[Side, ...] = ()

    def ships_in_action(self) -> list[Ship]:
        return [ship for ship in self.units.values() if ship.status in IN_ACTION and ship.on_map]
