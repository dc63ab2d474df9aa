"""The words of the family `age-of-sail`, as this game works them out."""

from orlop.geometry import hexes
from orlop_rulesets.age_of_sail import (
    Fate,
    SizeClass,
    Spot,
    cannot,
    note_brought_in,
    note_held_back,
    spot_of_cell,
)
from orlop_rulesets.age_of_sail.defaults import size_class_of_rate
from orlop_rulesets.flying_colors import damage, fates, reports, strength
from orlop_rulesets.flying_colors.catalogues import FIREPOWER, figure
from orlop_rulesets.flying_colors.condition import counter_of, hull_left
from orlop_rulesets.flying_colors.fleet import distance
from orlop_rulesets.flying_colors.model import IN_ACTION, Battle, Ship
from orlop_rulesets.flying_colors.terrain import hazardous, hexes_between
from orlop_rulesets.flying_colors.vocabulary import vocabulary

_USUAL_RATE = "5"
"""A frigate's, whose guns give the length of a gunshot."""
_FATES = {"struck": "struck", "captured": "taken", "sunk": "sunk", "withdrawn": "fled"}


@vocabulary.field
def condition(battle: Battle, ship: Ship) -> float:
    """From 1, unhurt, down to 0. Her hull counts for seven ninths, and her rigging for two."""
    return 0.0 if ship.status == "sunk" else (10 * strength.soundness(battle, ship) - 1) / 9


@vocabulary.field
def spot(battle: Battle, ship: Ship) -> Spot:
    """The middle of her hex, or of the last one that she was in."""
    placed = hexes.on_map(ship.at, battle.size)
    return spot_of_cell(hexes.position(ship.at), battle.size) if placed else (0.0, 0.0)


@vocabulary.field
def held_back(battle: Battle, ship: Ship) -> bool:
    """Whether `hold_back` is keeping her off the map."""
    return ship.held_back


@vocabulary.field
def is_prize(battle: Battle, ship: Ship) -> bool:
    """Whether she has struck or been captured, and is on the map, so that she can be retaken."""
    return ship.status in ("struck", "captured") and ship.on_map


@vocabulary.query
def gunshots(battle: Battle, one: Ship, other: Ship) -> float:
    """Their distance, where 1 is as far as a fifth rate's guns carry."""
    return distance(battle, one, other) / _gunshot(battle)


@vocabulary.query
def gunshots_apart(battle: Battle, one: Spot, other: Spot) -> float:
    """The distance between the hexes that hold two spots, measured as by `gunshots`."""
    return lengths_apart(battle, one, other) / _gunshot(battle)


@vocabulary.query
def lengths_apart(battle: Battle, one: Spot, other: Spot) -> float:
    """The distance between the hexes that hold two spots. A hex counts as a ship's length."""
    return hexes.distance(_hex_of(battle, one), _hex_of(battle, other))


def _gunshot(battle: Battle) -> int:
    return max(1, len(FIREPOWER.of(battle)[_USUAL_RATE].by_range))


def _hex_of(battle: Battle, spot: Spot) -> str:
    shares = zip(spot, battle.size, strict=True)
    return hexes.hex_at(*(min(max(int(share * size) + 1, 1), size) for share, size in shares))


@vocabulary.query
def to_windward(battle: Battle, one: Ship, other: Ship) -> bool:
    """Whether the first is further upwind than the other."""
    return hexes.ahead_and_abeam(one.at, battle.wind, other.at)[0] > 0


@vocabulary.effect
def shift_wind(battle: Battle, points: int) -> None:
    """Veer the wind by this many sixths of a turn, or back it if negative."""
    if (wind := hexes.turned(battle.wind, points)) != battle.wind:
        battle.wind = wind
        reports.wind_shift(battle, points)


@vocabulary.effect
def take_hits(battle: Battle, ship: Ship, hits: int) -> None:
    """Damage a ship as `inflict` does. Every four hits are two on her hull and one aloft."""
    damage.inflict(battle, ship, *_hull_and_rigging(hits), 0)


@vocabulary.effect
def mend_hits(battle: Battle, ship: Ship, hits: int) -> None:
    """Take off as many hull and rigging hits as `take_hits` would give: no rigging for one hit."""
    _mend(battle, ship, *_hull_and_rigging(hits))


def _mend(battle: Battle, ship: Ship, hull: int, rigging: int) -> None:
    if ship.status != "sunk":
        before = ship.hull_hits, ship.rigging_hits
        damage.repair(battle, ship, hull, rigging, 0)
        if (ship.hull_hits, ship.rigging_hits) != before:
            battle.say("{ship} makes repairs.", ship=ship)


def _hull_and_rigging(hits: int) -> tuple[int, int]:
    return (hits + 1) // 2, (hits + 2) // 4


@vocabulary.effect
def give_up(battle: Battle, ship: Ship) -> None:
    """She strikes her colours, as by `strike`."""
    if ship.held_back:
        cannot(battle, ship, "strike", "she is held back")
    fates.strike(battle, ship)


@vocabulary.effect
def retake(battle: Battle, ship: Ship) -> None:
    """A prize fights for her side again, as she is. At the end she does not count as lost."""
    if is_prize(battle, ship):
        ship.status = "afloat"
        battle.say("{ship} is retaken.", ship=ship)
    else:
        cannot(battle, ship, "be retaken", "she is no prize")


@vocabulary.effect
def hold_back(battle: Battle, ship: Ship) -> None:
    """Take a ship off the map until `bring_in`. One that is expected is still given a hex."""
    if ship.status in (*IN_ACTION, "expected") and not ship.held_back:
        note_held_back(battle, ship)
        fates.break_grapples(battle, ship)
        ship.on_map, ship.points_left = False, 0


@vocabulary.effect
def bring_in(battle: Battle, ship: Ship) -> None:
    """Put a ship that was held back in her hex, or else in the nearest empty one of open sea."""
    if not ship.held_back:
        return
    note_brought_in(battle, ship)
    if ship.status in IN_ACTION:
        ship.at, ship.on_map = _berth(battle, ship), True


def _berth(battle: Battle, ship: Ship) -> str:
    taken = {other.at for other in battle.units.values() if other.on_map}
    if ship.at not in taken:
        return ship.at
    whole_map = hexes_between(battle, "0101", hexes.hex_at(*battle.size))
    free = (hex for hex in whole_map if hex not in taken and not hazardous(battle, hex))
    return min(free, key=lambda hex: hexes.distance(hex, ship.at), default=ship.at)


@vocabulary.field
def fate(battle: Battle, ship: Ship) -> Fate:
    """What has become of her. A ship that is expected is "held-back"."""
    return "fighting" if ship.in_action else _FATES.get(ship.status, "held-back")


@vocabulary.field
def size_class(battle: Battle, ship: Ship) -> SizeClass:
    """By her undamaged rate: 1 to 3 are "of-the-line", 4 to 6 "frigate", and G and T "small"."""
    counter = counter_of(battle, ship)
    if counter.fixed:
        return "ashore"
    rate = counter.rate.strip("()")
    return size_class_of_rate(int(rate)) if rate.isdigit() else "small"


@vocabulary.field
def hull_condition(battle: Battle, ship: Ship) -> float:
    """The share of her hull that is left, counting both sides of her counter."""
    counter = counter_of(battle, ship)
    left = 0 if ship.status == "sunk" else max(0, hull_left(battle, ship))
    return left / (counter.hull + counter.damaged_hull)


@vocabulary.field
def rigging_condition(battle: Battle, ship: Ship) -> float:
    """From 1, with no rigging hits, down to 0 when she is dismasted."""
    return max(0.0, 1 - ship.rigging_hits / max(1, figure(battle, "rigging-to-dismast")))


@vocabulary.effect
def damage_hull(battle: Battle, ship: Ship, points: int) -> None:
    """Give her a hull hit for each point."""
    damage.inflict(battle, ship, points, 0, 0)


@vocabulary.effect
def repair_hull(battle: Battle, ship: Ship, points: int) -> None:
    """Take off a hull hit for each point."""
    _mend(battle, ship, points, 0)


@vocabulary.effect
def damage_rigging(battle: Battle, ship: Ship, points: int) -> None:
    """Give her a rigging hit for each point."""
    damage.inflict(battle, ship, 0, points, 0)


@vocabulary.effect
def repair_rigging(battle: Battle, ship: Ship, points: int) -> None:
    """Take off a rigging hit for each point."""
    _mend(battle, ship, 0, points)
