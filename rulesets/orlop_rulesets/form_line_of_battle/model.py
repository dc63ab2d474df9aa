"""The state of a battle."""

from collections.abc import Callable, Iterable
from typing import Annotated

from attrs import define

from orlop.geometry.open_table.pieces import Piece, Tabletop
from orlop.kit import Names, Side
from orlop_rulesets.age_of_sail import is_held_back

RIGS = ("square", "fore-and-aft", "oared", "ashore")

Rig = Annotated[str, Names("rig", RIGS)]
Status = Annotated[
    str, Names("status", ("fighting", "struck", "captured", "sunk", "withdrawn", "stowed"))
]
End = Annotated[str, Names("end", ("bow", "stern"))]
Job = Annotated[str, Names("job", ("fire", "refloat", "cut-free", "mast", "rating"))]
ArcId = Annotated[str, Names("arc", ("port", "starboard", "bow", "stern", "all-round"))]
AttitudeId = Annotated[str, Names("attitude")]
CrewId = Annotated[str, Names("crew")]
FigureId = Annotated[str, Names("figure")]
OrderId = Annotated[str, Names("order")]
TypeId = Annotated[str, Names("type")]


@define(kw_only=True, eq=False)
class Ship(Piece):
    type: TypeId
    crew: CrewId
    hull: int
    crew_parties: int
    status: Status = "fighting"
    firepower_lost: int = 0
    masts_lost: int = 0
    fires: int = 0
    wrecked: bool = False
    flagship: bool = False
    in_command: bool = True
    anchored: bool = False
    aground: bool = False
    tacking_to: int | None = None
    """The heading that she will fall off to, while she is head to wind."""
    in_irons: bool = False
    locks: tuple[str, ...] = ()
    """The ships that she is fouled or grappled with."""
    fired: tuple[ArcId, ...] = ()
    boarded: bool = False

    @property
    def in_the_fight(self) -> bool:
        """In action, or held back."""
        return self.status == "fighting" and (self.on_table or is_held_back(self))

    @property
    def in_action(self) -> bool:
        return self.on_table and self.status == "fighting"


@define(kw_only=True, eq=False)
class Battle(Tabletop):
    units: dict[str, Ship]
    wind: int
    phasing: Side | None
    stacked: tuple[Side | None, ...] = ()
    """Cards that the scenario turns first. A card is its side, or None for the command card."""
    deck: tuple[Side | None, ...] = ()
    """The cards still to be turned, in no order: the next is drawn by a die."""
    acted: tuple[str, ...] = ()
    """The ships that this phase has dealt with."""

    def ships_in_action(self) -> list[Ship]:
        return [ship for ship in self.units.values() if ship.in_action]

    def phasing_ships(self) -> list[Ship]:
        return [
            ship for ship in self.units.values() if ship.side == self.phasing and ship.in_action
        ]

    def one_at_a_time(self, ships: Iterable[Ship], act: Callable[["Battle", Ship], None]) -> bool:
        """Deal with the next of these ships, and say whether the phase must be run again."""
        acted = set(self.acted)
        for ship in ships:
            if ship.id not in acted:
                self.acted += (ship.id,)
                act(self, ship)
                return True
        self.acted = ()
        return False
