"""A ship's guns: where they bear, and how many of each kind she has."""

from functools import lru_cache

from orlop.geometry.squares import QUARTERS, bearing
from orlop.kit import Rulebook
from orlop_rulesets.ship_of_the_line.catalogues import GUNS, HULLS
from orlop_rulesets.ship_of_the_line.model import ALL_ROUND, ARCS, Arc, Battle, GunId, Ship
from orlop_rulesets.ship_of_the_line.vocabulary import vocabulary

_ARC_BY_BEARING: dict[str, dict[str | None, str]] = {
    facing: {way: ARCS[(QUARTERS[way] - QUARTERS[facing]) % 4] for way in QUARTERS}
    for facing in QUARTERS
}


@vocabulary.field
def arcs(battle: Battle, ship: Ship) -> list[Arc]:
    """Her arcs, in firing order."""
    return list(ship.guns)


@vocabulary.query
def arc_towards(battle: Battle, ship: Ship, other: Ship) -> Arc | None:
    """The arc of one ship that another lies in. A diagonal, and her own square, are in none."""
    if ALL_ROUND in ship.guns:
        return ALL_ROUND if ship.at != other.at else None
    (column, row), (across, down) = ship.at, other.at
    return _arc_at(ship.facing, across - column, down - row)


@lru_cache(maxsize=16384)
def _arc_at(facing: str, across: int, down: int) -> str | None:
    return _ARC_BY_BEARING[facing].get(bearing((0, 0), (across, down)))


@vocabulary.query
def on_keel_line(battle: Battle, ship: Ship, other: Ship) -> bool:
    """Whether another ship lies dead ahead or dead astern of this one, at any range."""
    across = QUARTERS[ship.facing] % 2
    in_line = ship.at[across] == other.at[across] and ship.at != other.at
    return in_line and not HULLS.of(battle)[ship.hull].fixed


@vocabulary.query
def rakes(battle: Battle, firer: Ship, target: Ship) -> bool:
    """Whether the firer's attack rakes the target, by coming from dead ahead or dead astern of her.
    A rake does more damage only if a rule says so.
    """
    return on_keel_line(battle, target, firer)


@vocabulary.query
def sides_facing(battle: Battle, ship: Ship, other: Ship) -> list[Arc]:
    """The side of a ship that faces another, or the two that adjoin a diagonal."""
    if arc := arc_towards(battle, ship, other):
        return [arc]
    corners = (other.at[0], ship.at[1]), (ship.at[0], other.at[1])
    directions = filter(None, (bearing(ship.at, corner) for corner in corners))
    return [_ARC_BY_BEARING[ship.facing][each] for each in directions]


@vocabulary.value
def guns_mounted(battle: Battle, ship: Ship, arc: Arc, gun: GunId) -> int:
    """How many of an arc's dice are of a kind of gun that a rule adds. The rest are long guns."""
    return 0


@vocabulary.value
def usable_dice(battle: Battle, ship: Ship, arc: Arc) -> int:
    """The dice that an arc may fire in a round, of any kinds that the firer likes."""
    return ship.guns.get(arc, 0)


@vocabulary.procedure
def throw(battle: Battle, ship: Ship, stream: str, sides: int, count: int) -> list[int]:
    """Roll a ship's own dice in a fight, as for her guns or her boarders."""
    return battle.roll(ship, stream, sides, count)


def guns_by_kind(battle: Battle, ship: Ship, arc: str) -> dict[str, int]:
    """An arc's dice. Long guns come first even if there are none; other kinds only if there are."""
    long, others = battle.rules.derive(_kinds_of_gun)
    found = {long: ship.guns.get(arc, 0)}
    for gun in others:
        if (count := min(int(guns_mounted(battle, ship, arc, gun)), found[long])) > 0:
            found[gun] = count
            found[long] -= count
    return found


def _kinds_of_gun(rules: Rulebook) -> tuple[str, list[str]]:
    long, *others = GUNS.under(rules)
    return long, others
