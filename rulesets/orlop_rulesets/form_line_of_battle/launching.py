"""Boats that a ship puts on the table during a battle, and takes off it again."""

from itertools import count

from orlop.geometry.open_table.plane import Pose, offset
from orlop.kit import check_room_for_unit
from orlop_rulesets.form_line_of_battle.catalogues import TYPES
from orlop_rulesets.form_line_of_battle.locks import release
from orlop_rulesets.form_line_of_battle.model import Battle, Ship, TypeId
from orlop_rulesets.form_line_of_battle.passage import has_room
from orlop_rulesets.form_line_of_battle.vocabulary import vocabulary

_GAP = 0.2
"""Left between two bases, in centimetres, so that rounding cannot make them overlap."""


@vocabulary.effect
def launch(battle: Battle, ship: Ship, type: TypeId) -> Ship | None:
    """Put a new vessel alongside a ship, or none if there is no room. She is named for the ship."""
    row = TYPES.of(battle)[type]
    names = (f"'s {row.title} {number}" for number in count(1))
    name = next(each for each in names if _is_free(battle, ship.id + each))
    vessel = Ship(
        id=ship.id + name,
        name=ship.name + name,
        side=ship.side,
        type=type,
        crew=ship.crew,
        hull=row.hull,
        crew_parties=row.crew_parties,
        at=ship.at,
        heading=ship.heading,
        length=row.length,
        width=row.width,
    )
    abeam, along = (ship.width + row.width) / 2 + _GAP, row.length + _GAP
    places = (offset(ship.pose, along * n, abeam * side) for n in (0, 1, -1) for side in (1, -1))
    place = next((at for at in places if has_room(battle, vessel, Pose(at, ship.heading))), None)
    if place is None or not ship.on_table:
        return None
    if vessel.id not in battle.units:
        check_room_for_unit(battle, len(battle.units) - len(battle.plan.ships))
    vessel.at, battle.units[vessel.id] = place, vessel
    return vessel


def _is_free(battle: Battle, id: str) -> bool:
    return id not in battle.units or battle.units[id].status == "stowed"


@vocabulary.effect
def stow(battle: Battle, ship: Ship) -> None:
    """Take a vessel off the table, without her being lost. The next launch can have her name."""
    if ship.in_action:
        release(battle, ship)
        ship.status, ship.on_table = "stowed", False
