"""Which broadside bears on a target, whether the line is clear, and whether a shot is a rake."""

from functools import lru_cache
from typing import NamedTuple

from orlop.geometry import hexes
from orlop_rulesets.flying_colors.condition import counter_of, rate
from orlop_rulesets.flying_colors.model import BROADSIDES, RAKE_TRIED, Battle, Broadside, End, Ship
from orlop_rulesets.flying_colors.vocabulary import vocabulary
from orlop_rulesets.flying_colors.wind import attitude


class Bearing(NamedTuple):
    broadsides: tuple[str, ...]
    """The sides that could fire."""
    arc: str
    """`full`, `partial`, or for small craft, `outside`."""


def bearing(battle: Battle, firer: Ship, target: Ship) -> Bearing | None:
    if counter_of(battle, firer).fixed:
        return Bearing(BROADSIDES[:1], "full")
    if firer.at != target.at:
        found = bearing_of(firer.at, firer.heading, target.at)
    elif target.passing:
        found = Bearing(BROADSIDES, "outside")
    else:
        found = bearing_in_one_hex(firer.heading, target.heading, firer.passing)
    return found if found.arc != "outside" or rate(battle, firer) == "T" else None


@lru_cache(maxsize=2**13)
def bearing_of(origin: str, heading: int, target: str) -> Bearing:
    """A broadside covers 60 to 120 degrees from the bow, and part of it 30 more each way."""
    ahead, abeam = hexes.ahead_and_abeam(origin, heading, target)
    sides = (BROADSIDES[abeam > 0],) if abeam else BROADSIDES
    if abs(ahead) <= abs(abeam):
        return Bearing(sides, "full")
    return Bearing(sides, "partial" if abs(ahead) <= 3 * abs(abeam) else "outside")


def down_her_own_line(battle: Battle, firer: Ship, target: Ship) -> bool:
    """Whether a target is dead ahead or astern of a small craft, on neither of her sides."""
    found = bearing(battle, firer, target)
    return found is not None and found.broadsides == BROADSIDES


def courses_cross(heading: int, other: int) -> bool:
    return hexes.points_between(heading, other) in (1, 2)


def bearing_in_one_hex(heading: int, target_heading: int, passing: str | None) -> Bearing:
    """One broadside bears. From under a ship's stern, she lies the way that she points."""
    towards = hexes.turned(target_heading, 3 if passing == "bow" else 0)
    return Bearing((BROADSIDES[(towards - heading) % 6 in (1, 2, 3)],), "full")


@vocabulary.query
def broadside_bearing(battle: Battle, firer: Ship, target: Ship) -> Broadside | None:
    """The side that she would fire at a target: one that bears, and has not fired if either."""
    found = bearing(battle, firer, target)
    if found is None:
        return None
    first, last = found.broadsides[0], found.broadsides[-1]
    return last if first in firer.fired and last not in firer.fired else first


@vocabulary.query
def in_broadside_arc(battle: Battle, firer: Ship, target: Ship) -> bool:
    """Whether a target is in a full or a partial broadside, and not one for swivels only."""
    found = bearing(battle, firer, target)
    return found is not None and found.arc != "outside"


@vocabulary.query
def in_sight(battle: Battle, firer: Ship, target: Ship) -> bool:
    """Whether no ship is between two. A line along the edge of two hexes needs both blocked."""
    occupied = {ship.at for ship in battle.units.values() if ship.on_map}
    occupied -= {firer.at, target.at}
    return not (occupied and any(map(occupied.issuperset, _between(firer.at, target.at))))


_between = lru_cache(maxsize=2**11)(hexes.between)


@vocabulary.permission("rake")
def why_not_rake(battle: Battle, firer: Ship, target: Ship) -> str | None:
    """Rolling for a rake, from dead ahead or astern. If she may not, it is an ordinary shot."""
    return "she has tried that in this move" if firer.state.get(RAKE_TRIED) == target.id else None


@vocabulary.query
def raked_end(battle: Battle, firer: Ship, target: Ship) -> End | None:
    """The end of a target that a shot would enter by, if it could be a rake."""
    if counter_of(battle, target).fixed or not in_broadside_arc(battle, firer, target):
        return None
    in_one_hex = firer.at == target.at
    end = firer.passing if in_one_hex else end_facing(target.at, target.heading, firer.at)
    return end if end and not why_not_rake(battle, firer, target) else None


def end_facing(at: str, heading: int, firer: str) -> End | None:
    ahead, abeam = hexes.ahead_and_abeam(at, heading, firer)
    return None if abeam else "bow" if ahead > 0 else "stern"


@vocabulary.query
def to_leeward(battle: Battle, firer: Ship, target: Ship) -> int:
    """1 for a shot within 60 degrees of downwind, -1 for one as near upwind, and otherwise 0.

    A ship that lies along the wind has no lee side, so her shots are 0.
    """
    if attitude(battle, firer) in ("running", "aback"):
        return 0
    origin = firer.at
    if origin == target.at and firer.passing:
        origin = hexes.stepped(origin, target.heading, 1 if firer.passing == "bow" else -1)
    return downwind(origin, battle.wind, target.at)


def downwind(origin: str, wind: int, target: str) -> int:
    along, across = hexes.ahead_and_abeam(origin, wind, target)
    return 0 if not along or abs(along) < abs(across) else 1 if along > 0 else -1
