"""A ship close astern of an enemy sees which way she will turn."""

from collections.abc import Callable
from graphlib import TopologicalSorter

from orlop import Rule
from orlop.squares import DIRECTIONS, STEP, Square, turned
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


def _chasing_offsets(facing: str) -> list[tuple[int, int]]:
    """From a chaser to the ship she chases: one square ahead, or the row of three beyond that."""
    (x, y), (right_x, right_y) = STEP[facing], STEP[turned(facing, 1)]
    return [(x, y), *((2 * x + n * right_x, 2 * y + n * right_y) for n in (-1, 0, 1))]


_OFFSETS = {facing: _chasing_offsets(facing) for facing in DIRECTIONS}


@rule.wrap(plot)
def leaders_order_first(
    battle: Battle, proceed: Callable[[Battle, list[Ship]], None], ships: list[Ship]
) -> None:
    chases = _chases(battle, ships)
    if not chases:
        proceed(battle, ships)
        return
    waves = TopologicalSorter({ship: chases.get(ship, ()) for ship in ships})
    waves.prepare()  # A chaser is always astern, so no chain can close on itself.
    while wave := set(waves.get_ready()):
        ordering = [ship for ship in ships if ship in wave]
        for chaser in ordering:
            for chased in chases.get(chaser, ()):
                _signal(battle, chaser, chased)
        proceed(battle, ordering)
        waves.done(*wave)
    forget_tip_offs(battle)


def _chases(battle: Battle, ships: list[Ship]) -> dict[Ship, list[Ship]]:
    by_facing: dict[str, list[Ship]] = {}
    for ship in ships:
        by_facing.setdefault(ship.facing, []).append(ship)
    chases: dict[Ship, list[Ship]] = {}
    for facing, company in by_facing.items():
        if len(company) > 1:
            _add_chases(battle, company, _OFFSETS[facing], chases)
    return chases


def _add_chases(
    battle: Battle, company: list[Ship], offsets: list[Square], chases: dict[Ship, list[Ship]]
) -> None:
    by_square: dict[Square, list[Ship]] = {}
    for ship in company:
        by_square.setdefault(ship.at, []).append(ship)
    for chaser in company:
        column, row = chaser.at
        for across, down in offsets:
            for chased in by_square.get((column + across, row + down), ()):
                in_sight = chased.side != chaser.side and battle.sees(chaser.side, chased)
                if in_sight and choices(battle, chaser) and choices(battle, chased):
                    chases.setdefault(chaser, []).append(chased)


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
