"""A ship close astern of an enemy sees which way she will turn."""

from collections.abc import Callable
from itertools import product

from orlop import Rule
from orlop.geometry.squares import DIRECTIONS, STEP, turned
from orlop_rulesets.ship_of_the_line.intelligence import forget_tip_offs, tip_off
from orlop_rulesets.ship_of_the_line.model import Battle, Ship
from orlop_rulesets.ship_of_the_line.movement import tracks
from orlop_rulesets.ship_of_the_line.orders import choices, plot, plotted

rule = Rule(
    "stern-chase",
    "ship-of-the-line",
    title="Stern chase",
    provenance="source",
    about=(
        "A ship in one of the four squares astern of an enemy, and facing the same way, learns "
        "which way the enemy will end up facing before she gives her own order."
    ),
)


_ROW = 1024
"""Wider than any map, so that a square and a step can each be one number."""


def _chasing_offsets(facing: str) -> list[int]:
    """From a chaser to the ship she chases: one square ahead, or the row of three beyond that."""
    ahead, right = (x + y * _ROW for x, y in (STEP[facing], STEP[turned(facing, 1)]))
    return [ahead, 2 * ahead - right, 2 * ahead, 2 * ahead + right]


_OFFSETS = {facing: _chasing_offsets(facing) for facing in DIRECTIONS}


@rule.wrap(plot)
def leaders_order_first(
    battle: Battle, proceed: Callable[[Battle, list[Ship]], None], ships: list[Ship]
) -> None:
    chases = _chases(battle, ships)
    if not chases:
        proceed(battle, ships)
        return
    waiting = ships
    while waiting:  # A chaser is always astern, so no chain can close on itself.
        unplotted = set(waiting)
        held = {ship for ship, chased in chases.items() if not unplotted.isdisjoint(chased)}
        ordering = [ship for ship in waiting if ship not in held]
        for chaser in filter(chases.__contains__, ordering):
            for chased in chases[chaser]:
                _signal(battle, chaser, chased)
        proceed(battle, ordering)
        waiting = [ship for ship in waiting if ship in held]
    forget_tip_offs(battle)


def _chases(battle: Battle, ships: list[Ship]) -> dict[Ship, list[Ship]]:
    by_facing: dict[str, dict[int, list[Ship]]] = {}
    for ship in ships:
        column, row = ship.at
        if ship.facing in by_facing:
            by_facing[ship.facing].setdefault(column + row * _ROW, []).append(ship)
        else:
            by_facing[ship.facing] = {column + row * _ROW: [ship]}
    chases: dict[Ship, list[Ship]] = {}
    for facing, company in by_facing.items():
        for square in company if len(company) > 1 else ():
            for offset in _OFFSETS[facing]:
                if square + offset in company:
                    for chaser, chased in product(company[square], company[square + offset]):
                        if _is_chasing(battle, chaser, chased):
                            chases.setdefault(chaser, []).append(chased)
    return chases


def _is_chasing(battle: Battle, chaser: Ship, chased: Ship) -> bool:
    in_sight = chased.side != chaser.side and battle.sees(chaser.side, chased)
    return bool(in_sight and choices(battle, chaser) and choices(battle, chased))


def _signal(battle: Battle, chaser: Ship, chased: Ship) -> None:
    maneuver = plotted(battle, chased)
    facing = chased.facing
    if maneuver is not None:
        facing = battle.rules.derive(tracks)[facing][maneuver].facing
    tip_off(battle, chaser.side, chased, facing)
    battle.say(
        "{chaser} is chasing {chased}, who will end her move facing {facing}.",
        to=chaser.side,
        chaser=chaser,
        chased=chased,
        facing=facing,
    )
