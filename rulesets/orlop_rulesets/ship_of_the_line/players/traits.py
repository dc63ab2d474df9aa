"""What the rules say of a ship that seldom changes, asked for all at once."""

from typing import NamedTuple

from orlop.kit import remembered
from orlop_rulesets.ship_of_the_line.catalogues import HULLS, Hull
from orlop_rulesets.ship_of_the_line.model import Battle, Ship
from orlop_rulesets.ship_of_the_line.players.estimates import reach, stake, sure_reach
from orlop_rulesets.ship_of_the_line.players.rigs import Rig, rig_of


class Traits(NamedTuple):
    stake: float
    reach: int
    sure_reach: int
    hull: Hull
    rig: Rig


@remembered
def traits_of(battle: Battle, ship: Ship) -> Traits:
    ranges = reach(battle, ship), sure_reach(battle, ship)
    return Traits(stake(battle, ship), *ranges, HULLS.of(battle)[ship.hull], rig_of(battle, ship))
