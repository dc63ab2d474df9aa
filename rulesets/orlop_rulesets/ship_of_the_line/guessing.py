"""Making up what a side cannot know, for a game that a computer player imagines."""

from collections.abc import Sequence
from typing import TypeVar

from orlop.geometry.squares import DIRECTIONS
from orlop_rulesets.ship_of_the_line.catalogues import HULLS
from orlop_rulesets.ship_of_the_line.courses import mishap_at, safety
from orlop_rulesets.ship_of_the_line.damage import whole_guns
from orlop_rulesets.ship_of_the_line.fleet import DAMAGE_DIE
from orlop_rulesets.ship_of_the_line.known_orders import possible_maneuvers
from orlop_rulesets.ship_of_the_line.model import Battle, Ship
from orlop_rulesets.ship_of_the_line.orders import replot

T = TypeVar("T")
_HIDING_PLACES = 50
"""How many squares are tried for a ship that is out of sight."""


def guess(battle: Battle, side: str, hidden: list[Ship]) -> None:
    """Put unseen ships somewhere out of sight, and make up the orders that the enemy has sealed."""
    for ship in hidden:
        if ship.in_action:
            _make_whole(battle, ship)
            if not ship.grapples and not HULLS.of(battle)[ship.hull].fixed:
                _hide(battle, side, ship)
    if not _orders_may_be_waiting(battle):
        return
    # A ship that is yet to be asked gets one too, and her answer replaces it.
    for ship in battle.ships_in_action():
        if ship.side != side and (legal := possible_maneuvers(battle, battle.secrets(side), ship)):
            safe = list(filter(safety(battle, ship), legal))
            replot(battle, ship, _any_of(battle, ship, safe or legal))


def _orders_may_be_waiting(battle: Battle) -> bool:
    phases = list(battle.rules.phases)
    if "order" not in phases or "move" not in phases:
        return False
    return battle.phase in phases[phases.index("order") : phases.index("move")]


def _make_whole(battle: Battle, ship: Ship) -> None:
    top = HULLS.of(battle)[ship.hull].top_maneuver
    ship.guns, ship.damage = whole_guns(battle, ship), 0
    ship.lost = frozenset(range(top + 1, DAMAGE_DIE + 1))


def _hide(battle: Battle, side: str, ship: Ship) -> None:
    columns, rows = (range(1, length + 1) for length in battle.size)
    ship.facing = _any_of(battle, ship, DIRECTIONS)
    for _ in range(_HIDING_PLACES):
        ship.at = _any_of(battle, ship, columns), _any_of(battle, ship, rows)
        if not battle.sees(side, ship) and not mishap_at(battle, ship, ship.at):
            return


def _any_of(battle: Battle, ship: Ship, among: Sequence[T]) -> T:
    return among[battle.roll(ship, "guess", len(among))[0] - 1]
