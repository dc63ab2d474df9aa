"""The words of the family `age-of-sail`, as this game works them out."""

from orlop.geometry.open_table.plane import distance
from orlop_rulesets.age_of_sail import (
    Fate,
    SizeClass,
    Spot,
    cannot,
    is_held_back,
    open_table,
    spot_of_point,
)
from orlop_rulesets.age_of_sail.defaults import size_class_of_rate
from orlop_rulesets.form_line_of_battle import damage, fates, reports, restoring
from orlop_rulesets.form_line_of_battle.catalogues import RANGE_BANDS, rig, type_of
from orlop_rulesets.form_line_of_battle.locks import release
from orlop_rulesets.form_line_of_battle.model import Battle, Ship
from orlop_rulesets.form_line_of_battle.passage import has_room
from orlop_rulesets.form_line_of_battle.strength import share_left
from orlop_rulesets.form_line_of_battle.vocabulary import vocabulary

_ODD_HIT_TELLS_ON = 4
_SHIPS_LENGTH = 5
"""The centimetres of a fifth rate's base."""
_FATES = {"struck": "struck", "captured": "taken", "sunk": "sunk", "withdrawn": "fled"}


def _gunshot(battle: Battle) -> float:
    return max(1, *(band.up_to for band in RANGE_BANDS.of(battle).values()))


@vocabulary.field
def condition(battle: Battle, ship: Ship) -> float:
    """The share that is left of her hull, or of hull, firepower and masts together if less."""
    if ship.status == "sunk":
        return 0.0
    return min(ship.hull / type_of(battle, ship).hull, share_left(battle, ship))


@vocabulary.field
def is_prize(battle: Battle, ship: Ship) -> bool:
    """Whether she has struck or been captured, and is no wreck."""
    return ship.status in ("struck", "captured") and not ship.wrecked


@vocabulary.field
def spot(battle: Battle, ship: Ship) -> Spot:
    """Where she is on the table, or where she last was."""
    return spot_of_point(ship.at, battle.size)


@vocabulary.field
def held_back(battle: Battle, ship: Ship) -> bool:
    """Whether `hold_back` is keeping her off the table."""
    return is_held_back(ship)


@vocabulary.query
def gunshots_apart(battle: Battle, one: Spot, other: Spot) -> float:
    """The distance between two spots, on the scale of `gunshots`."""
    return open_table.centimetres_apart(battle, one, other) / _gunshot(battle)


@vocabulary.query
def gunshots(battle: Battle, one: Ship, other: Ship) -> float:
    """The distance between their centres, where 1 is the end of the longest range band."""
    return distance(one.at, other.at) / _gunshot(battle)


@vocabulary.query
def to_windward(battle: Battle, one: Ship, other: Ship) -> bool:
    """Whether the first one's centre is further upwind than the other's."""
    return open_table.is_upwind(battle.wind, one.at, other.at)


@vocabulary.effect
def shift_wind(battle: Battle, points: int) -> None:
    """Veer the wind by 30 degrees for each point, or back it if they are negative."""
    battle.wind = open_table.veered(battle, battle.wind, points)


@vocabulary.effect
def take_hits(battle: Battle, ship: Ship, hits: int) -> None:
    """Every two hits are an rr, and an odd one is an rr on a roll of 4 or more."""
    if hits <= 0 or not ship.on_table:
        return
    odd_roll = battle.roll(ship, "hits")[0] if hits % 2 else 0
    points = hits // 2 + (odd_roll >= _ODD_HIT_TELLS_ON)
    reports.hits(battle, ship, hits, points, odd_roll, _ODD_HIT_TELLS_ON)
    if points:
        damage.reduce_ratings(battle, ship, points)


@vocabulary.effect
def mend_hits(battle: Battle, ship: Ship, hits: int) -> None:
    """Give back a point of hull and of firepower for every two hits, rounding up."""
    before = ship.hull, ship.firepower_lost
    if ship.status != "sunk":
        restoring.restore_ratings(battle, ship, (hits + 1) // 2)
    if (ship.hull, ship.firepower_lost) != before:
        reports.hull_mended(battle, ship, before[0])


@vocabulary.effect
def give_up(battle: Battle, ship: Ship) -> None:
    """She strikes her colours, as by `strike`."""
    fates.strike(battle, ship)


@vocabulary.effect
def retake(battle: Battle, ship: Ship) -> None:
    """A prize fights for her own side again, with at least a point of hull."""
    if not is_prize(battle, ship):
        cannot(battle, ship, "be retaken", "she is a wreck" if ship.wrecked else "she is no prize")
        return
    ship.status, ship.hull = "fighting", max(ship.hull, 1)
    battle.say("{ship} is retaken.", ship=ship)


@vocabulary.effect
def hold_back(battle: Battle, ship: Ship) -> None:
    """Take her off the table until `bring_in`. She is not lost, so her side is not beaten."""
    if open_table.hold_back(battle, ship, ship.status == "fighting"):
        release(battle, ship)


@vocabulary.effect
def bring_in(battle: Battle, ship: Ship) -> None:
    """Put a ship that was held back where she was, or else as near as there is room."""
    open_table.bring_in(battle, ship, lambda pose: has_room(battle, ship, pose))


@vocabulary.query
def lengths_apart(battle: Battle, one: Spot, other: Spot) -> float:
    """The distance between two spots, where a ship's length is 5 cm."""
    return round(open_table.centimetres_apart(battle, one, other) / _SHIPS_LENGTH, 6)


@vocabulary.field
def fate(battle: Battle, ship: Ship) -> Fate:
    """What has become of her. A wreck has "struck", and a boat that is stowed is "held-back"."""
    return "fighting" if ship.in_action else _FATES.get(ship.status, "held-back")


@vocabulary.field
def size_class(battle: Battle, ship: Ship) -> SizeClass:
    """By her type's rate: 1 to 3 are "of-the-line", 4 to 6 "frigate", and 7 "small"."""
    ashore = rig(battle, ship) == "ashore"
    return "ashore" if ashore else size_class_of_rate(type_of(battle, ship).rate)


@vocabulary.field
def hull_condition(battle: Battle, ship: Ship) -> float:
    """The share of her hull rating that is left."""
    return 0.0 if ship.status == "sunk" else ship.hull / type_of(battle, ship).hull


@vocabulary.field
def rigging_condition(battle: Battle, ship: Ship) -> float:
    """The share of her masts that is standing. It is 1 if she never had any."""
    return max(0.0, 1 - ship.masts_lost / max(1, type_of(battle, ship).masts))


@vocabulary.effect
def damage_hull(battle: Battle, ship: Ship, points: int) -> None:
    """Take points from her hull, as `lose_hull` does, and leave her firepower."""
    if points > 0 and ship.on_table:
        reports.hull_lost(battle, ship, points)
        damage.lose_hull(battle, ship, points)


@vocabulary.effect
def repair_hull(battle: Battle, ship: Ship, points: int) -> None:
    """Give back points of hull, as `restore_hull` does."""
    if points > 0 and ship.status != "sunk" and hull_condition(battle, ship) < 1:
        before = ship.hull
        restoring.restore_hull(battle, ship, points)
        reports.hull_mended(battle, ship, before)


@vocabulary.effect
def damage_rigging(battle: Battle, ship: Ship, points: int) -> None:
    """Bring down a mast for each point."""
    if ship.on_table:
        for _ in range(min(points, type_of(battle, ship).masts)):
            damage.lose_mast(battle, ship)


@vocabulary.effect
def repair_rigging(battle: Battle, ship: Ship, points: int) -> None:
    """Give back a mast for each point."""
    if ship.status != "sunk" and (masts := min(points, ship.masts_lost)) > 0:
        ship.masts_lost -= masts
        reports.masts_mended(battle, ship, masts)
