"""A ship close astern of an enemy sees which way she will turn."""

from collections.abc import Callable, Iterator
from functools import lru_cache

from orlop import Rule
from orlop.geometry.squares import Square, stepped, turned
from orlop_rulesets.ship_of_the_line.api import Battle, Ship, plot
from orlop_rulesets.ship_of_the_line.courses import tracks
from orlop_rulesets.ship_of_the_line.known_orders import forget_facings, reveal_facing
from orlop_rulesets.ship_of_the_line.orders import choices, plotted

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
        for chaser in ordering:
            for chased in chases.get(chaser, ()):
                _tell_chaser(battle, chaser, chased)
        proceed(battle, ordering)
        waiting = [ship for ship in waiting if ship in held]
    forget_facings(battle)


def _chases(battle: Battle, ships: list[Ship]) -> dict[Ship, list[Ship]]:
    """For each ship that is chasing, the enemies that she chases."""
    by_facing: dict[str, list[Ship]] = {}
    for ship in ships:
        by_facing.setdefault(ship.facing, []).append(ship)
    chases: dict[Ship, list[Ship]] = {}
    for facing_alike in by_facing.values():
        if len(facing_alike) > 1:
            for chaser, chased in _close_astern(facing_alike):
                if _is_chasing(battle, chaser, chased):
                    chases.setdefault(chaser, []).append(chased)
    return chases


def _close_astern(ships: list[Ship]) -> Iterator[tuple[Ship, Ship]]:
    """Among ships that face the same way, each one with each other that she is close astern of."""
    by_square: dict[Square, list[Ship]] = {}
    for ship in ships:
        by_square.setdefault(ship.at, []).append(ship)
    for ship in ships:
        for square in _squares_ahead(ship.at, ship.facing):
            if square in by_square:
                for other in by_square[square]:
                    yield ship, other


@lru_cache(maxsize=16384)
def _squares_ahead(at: Square, facing: str) -> tuple[Square, ...]:
    """The square ahead of a ship, and the row of three beyond that."""
    row = (stepped(stepped(at, facing, 2), turned(facing, 1), across) for across in (-1, 0, 1))
    return stepped(at, facing), *row


def _is_chasing(battle: Battle, chaser: Ship, chased: Ship) -> bool:
    in_sight = chased.side != chaser.side and battle.sees(chaser.side, chased)
    return bool(in_sight and choices(battle, chaser) and choices(battle, chased))


def _tell_chaser(battle: Battle, chaser: Ship, chased: Ship) -> None:
    maneuver = plotted(battle, chased)
    facing = chased.facing
    if maneuver is not None:
        facing = battle.rules.derive(tracks)[facing][maneuver].facing
    reveal_facing(battle, chaser.side, chased, facing)
    battle.say(
        "{chaser} is chasing {chased}, who will end her move facing {facing}.",
        to=chaser.side,
        chaser=chaser,
        chased=chased,
        facing=facing,
    )
