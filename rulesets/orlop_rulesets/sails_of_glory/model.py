"""The public state of a battle. Planned cards, and what the guns hold, are among the secrets."""

from typing import Annotated, NamedTuple

from attrs import Factory, define

from orlop.geometry.open_table import neighbours
from orlop.geometry.open_table.pieces import Piece, Tabletop
from orlop.geometry.open_table.plane import Point
from orlop.kit import Names
from orlop_rulesets.age_of_sail import DeclaredFire, is_held_back

BROADSIDES = ("port", "starboard")
ABACK = "taken-aback"
ATTITUDES = (ABACK, "beating", "reaching", "running")
"""From facing into the wind to facing away from it."""

Attitude = Annotated[str, Names("attitude", ATTITUDES)]
Broadside = Annotated[str, Names("broadside", BROADSIDES)]
Direction = Annotated[str, Names("direction", ("port", "straight", "starboard"))]
Face = Annotated[str, Names("face", ("bow", "side", "stern"))]
Status = Annotated[str, Names("status", ("afloat", "aground", "struck", "fled"))]
ArcId = Annotated[str, Names("arc", ("forward", "central", "aft"))]

CardId = Annotated[str, Names("card")]
DeckId = Annotated[str, Names("deck")]
FigureId = Annotated[str, Names("figure")]
LogId = Annotated[str, Names("ship_log")]
PoolId = Annotated[str, Names("pool")]
ShotId = Annotated[str, Names("shot")]
TokenId = Annotated[str, Names("token")]


@define(kw_only=True, eq=False)
class Ship(Piece):
    log: LogId
    status: Status = "afloat"
    hull_lost: int = 0
    hull_damage: int = 0
    crew_lost: int = 0
    last_card: CardId | None = None
    turns_aback: int = 0
    reloading: dict[Broadside, int] = Factory(dict)
    fouled: tuple[str, ...] = ()
    """The ships that she ran into in her last move."""

    @property
    def in_the_fight(self) -> bool:
        """In action, or held back."""
        return self.in_action or is_held_back(self)

    @property
    def in_action(self) -> bool:
        return self.on_table and self.status in ("afloat", "aground")

    @property
    def under_way(self) -> bool:
        return self.on_table and self.status == "afloat"

    @property
    def loaded(self) -> list[Broadside]:
        return [broadside for broadside in BROADSIDES if broadside not in self.reloading]


class Cause(NamedTuple):
    """Why a ship draws so many tokens."""

    tokens: int
    told: object
    """The same number with its working, for the log."""


class _Unsaved:
    cause: Cause | None = None
    """That of the draw which is about to be made, if the game is logged."""


@define(kw_only=True, eq=False)
class Battle(Tabletop, DeclaredFire, _Unsaved):
    units: dict[str, Ship]
    wind: int
    drawn: dict[TokenId, int] = Factory(dict)

    @property
    def middle(self) -> Point:
        return self.size[0] / 2, self.size[1] / 2

    def ships_in_action(self, side: str | None = None) -> list[Ship]:
        ships = self.units.values()
        return [ship for ship in ships if ship.in_action and side in (None, ship.side)]

    def enemies_in_sight(self, ship: Ship) -> list[Ship]:
        return [other for other in self.units.values() if self.is_enemy_in_sight(ship, other)]

    def enemies_near(self, ship: Ship, reach: float) -> list[Ship]:
        """Those in sight whose bases may be within reach of her centre."""
        near = neighbours.near(self.units.values(), reach, ship.at)
        return [other for other in near if self.is_enemy_in_sight(ship, other)]

    def is_enemy_in_sight(self, ship: Ship, other: Ship) -> bool:
        return other.side != ship.side and other.in_action and self.sees(ship.side, other)
