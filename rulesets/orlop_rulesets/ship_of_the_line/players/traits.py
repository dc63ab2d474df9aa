"""What the rules say of a ship that seldom changes, asked for all at once."""

from typing import NamedTuple

from orlop.kit import remembered
from orlop_rulesets.ship_of_the_line.catalogues import HULLS, Hull
from orlop_rulesets.ship_of_the_line.model import Battle, Ship
from orlop_rulesets.ship_of_the_line.players.estimates import reach, stake
from orlop_rulesets.ship_of_the_line.players.rigs import Rig, rig_of


class Traits(NamedTuple):
    stake: float
    reach: int
    rig: Rig
    hull: Hull


@remembered
def traits_of(battle: Battle, ship: Ship) -> Traits:
    points, furthest, rig = stake(battle, ship), reach(battle, ship), rig_of(battle, ship)
    return Traits(points, furthest, rig, HULLS.of(battle)[ship.hull])
