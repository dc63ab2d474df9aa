"""What a side has been told of the enemy, and what it makes up when it imagines the game."""

from collections.abc import Mapping, Sequence
from typing import Any, TypeVar

from orlop.geometry.squares import DIRECTIONS
from orlop_rulesets.ship_of_the_line.catalogues import HULLS
from orlop_rulesets.ship_of_the_line.damage import whole_guns
from orlop_rulesets.ship_of_the_line.fleet import DAMAGE_DIE
from orlop_rulesets.ship_of_the_line.model import Battle, Ship
from orlop_rulesets.ship_of_the_line.movement import mishap_at, safety, tracks
from orlop_rulesets.ship_of_the_line.orders import maneuvers, plotted, replot

T = TypeVar("T")

_TIP_OFFS = "tip-offs"
_HIDING_PLACES = 50
"""How many squares are tried for a ship that is out of sight."""


def tip_off(battle: Battle, side: str, enemy: Ship, facing: str) -> None:
    """Keep among a side's secrets which way an enemy will face when her maneuver ends."""
    secrets = battle.secrets(side)
    secrets[_TIP_OFFS] = {**secrets.get(_TIP_OFFS, {}), enemy.id: facing}


def forget_tip_offs(battle: Battle) -> None:
    for side in battle.sides:
        battle.secrets(side).pop(_TIP_OFFS, None)


def possible_maneuvers(battle: Battle, secrets: Mapping[str, Any], enemy: Ship) -> list[int]:
    """What an enemy may have ordered, for all that the side with these secrets knows."""
    legal = maneuvers(battle, enemy)
    if facing := secrets.get(_TIP_OFFS, {}).get(enemy.id):
        table = battle.rules.derive(tracks)[enemy.facing]
        return [maneuver for maneuver in legal if table[maneuver].facing == facing]
    return legal


def own_maneuvers(battle: Battle, side: str) -> dict[str, int]:
    """While orders are being given: the maneuvers that a side has chosen so far, by ship."""
    earlier = [(ship, plotted(battle, ship)) for ship in battle.units.values() if ship.side == side]
    return {
        ship.id: order
        for ship, order in (*earlier, *battle.plotting)
        if ship.side == side and isinstance(order, int)
    }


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
