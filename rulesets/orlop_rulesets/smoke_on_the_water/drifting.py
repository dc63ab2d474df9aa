"""Ships carried by a current. There is none unless a rule makes one."""

from orlop.geometry.open_table.plane import Pose, offset
from orlop_rulesets.smoke_on_the_water import grounding
from orlop_rulesets.smoke_on_the_water.model import Battle, Ship
from orlop_rulesets.smoke_on_the_water.terrain import has_room, water_at
from orlop_rulesets.smoke_on_the_water.vocabulary import vocabulary

_LONGEST_DRIFT = 100


@vocabulary.value
def stream(battle: Battle) -> int:
    """The centimetres that the water moves in a turn."""
    return 0


@vocabulary.value
def stream_heading(battle: Battle) -> int:
    """The way that it moves, in degrees clockwise from the top."""
    return 0


@vocabulary.value
def drift(battle: Battle, ship: Ship) -> int:
    """The centimetres that a ship is carried downstream, once every ship has moved."""
    return 0


def drift_downstream(battle: Battle) -> None:
    """A ship stops short of the bank, the edge or another ship. A shoal may hold her."""
    left = {ship: min(drift(battle, ship), _LONGEST_DRIFT) for ship in battle.ships_on_table()}
    heading = stream_heading(battle) % 360
    moved: dict[Ship, None] = {}
    # A centimetre at a time, since one that is blocked may be freed by her neighbour's drift.
    while stepped := [ship for ship in left if left[ship] > 0 and _step(battle, ship, heading)]:
        for ship in stepped:
            left[ship] -= 1
            moved[ship] = None
    for ship in moved:
        water = water_at(battle, ship.at)
        if not ship.aground and grounding.touches(battle, ship, water):
            grounding.run_aground(battle, ship, water.id)


def _step(battle: Battle, ship: Ship, heading: int) -> bool:
    at = offset(Pose(ship.at, heading), 1)
    if free := battle.holds(ship.at) and has_room(battle, ship, at, ship.heading):
        ship.at, ship.wake = at, (*ship.wake, at)
    return free
