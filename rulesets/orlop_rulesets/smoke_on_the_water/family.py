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
from orlop_rulesets.smoke_on_the_water import damage, fates, terrain
from orlop_rulesets.smoke_on_the_water.catalogues.ordnance import BAND_ORDER, GUNS, WEIGHTS
from orlop_rulesets.smoke_on_the_water.catalogues.vessels import build_of, bulk_of
from orlop_rulesets.smoke_on_the_water.handling import level_of
from orlop_rulesets.smoke_on_the_water.model import NO_INSTRUCTION, Battle, Ship
from orlop_rulesets.smoke_on_the_water.reports import damage as reports
from orlop_rulesets.smoke_on_the_water.vocabulary import vocabulary

_USUAL_GUN = "heavy-smoothbore"
_SHIPS_LENGTH = 10
"""In centimetres: about a model of 200 feet."""
_BULK_OF_A_FRIGATE = 2
_BULK_OF_THE_LINE = 4
_FATES = {
    "abandoned": "struck",
    "surrendered": "struck",
    "captured": "taken",
    "sunk": "sunk",
    "blown-up": "sunk",
    "fled": "fled",
}


def _gunshot(battle: Battle) -> float:
    return max(GUNS.of(battle)[_USUAL_GUN].ranges[-1], 1)


def _points_for(battle: Battle, hits: int) -> int:
    """Each is a medium gun's solid shot at medium range."""
    return hits * WEIGHTS.of(battle)["medium"].shot[BAND_ORDER.index("medium")]


@vocabulary.field
def condition(battle: Battle, ship: Ship) -> float:
    """The share that is left of her hull points, or of her flotation if that is less."""
    if ship.status in ("sunk", "blown-up"):
        return 0.0
    return min(ship.hull / ship.full_hull, ship.flotation / ship.full_flotation)


@vocabulary.field
def is_prize(battle: Battle, ship: Ship) -> bool:
    """Whether she has surrendered or been captured, and is still on the table."""
    return ship.on_table and ship.status in ("surrendered", "captured")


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
    """The distance between their centres, where 1 is a heavy smoothbore's extreme range."""
    return distance(one.at, other.at) / _gunshot(battle)


@vocabulary.query
def to_windward(battle: Battle, one: Ship, other: Ship) -> bool:
    """Always false, since this game has no wind."""
    return False


@vocabulary.effect
def shift_wind(battle: Battle, points: int) -> None:
    """Nothing happens, since this game has no wind."""


@vocabulary.effect
def take_hits(battle: Battle, ship: Ship, hits: int) -> None:
    """Each hit takes 3 hull points, whatever her armour. With none left, she is abandoned."""
    if hits <= 0 or not ship.on_table:
        return
    points = _points_for(battle, hits)
    reports.hits(battle, ship, hits, points)
    _batter(battle, ship, points)


def _batter(battle: Battle, ship: Ship, points: int) -> None:
    damage.inflict(battle, ship, points)
    if ship.hull == 0:
        fates.abandon(battle, ship)


@vocabulary.effect
def mend_hits(battle: Battle, ship: Ship, hits: int) -> None:
    """Give back 3 hull points for each hit."""
    damage.restore_hull(battle, ship, _points_for(battle, hits))


@vocabulary.effect
def give_up(battle: Battle, ship: Ship) -> None:
    """She hauls down her flag, as by `surrender`."""
    fates.surrender(battle, ship)


@vocabulary.effect
def retake(battle: Battle, ship: Ship) -> None:
    """A prize fights for her own side again, with a steady crew and at least one hull point."""
    if is_prize(battle, ship):
        fates.return_to_action(battle, ship, "{ship} is retaken.")
    else:
        cannot(battle, ship, "be retaken", "she is no prize")


@vocabulary.effect
def hold_back(battle: Battle, ship: Ship) -> None:
    """Take her off the table until `bring_in`. She is not lost, so her side is not beaten."""
    if open_table.hold_back(battle, ship, ship.status == "fighting"):
        ship.course, ship.instruction, ship.wake, ship.jolted = (), NO_INSTRUCTION, (), False
        fates.unlock(battle, ship)


@vocabulary.effect
def bring_in(battle: Battle, ship: Ship) -> None:
    """Put a ship that was held back where she was, or else as near as there is room."""
    open_table.bring_in(battle, ship, lambda pose: terrain.can_lie(battle, ship, pose))


@vocabulary.query
def lengths_apart(battle: Battle, one: Spot, other: Spot) -> float:
    """The distance between two spots, where a ship's length is 10 cm."""
    return round(open_table.centimetres_apart(battle, one, other) / _SHIPS_LENGTH, 6)


@vocabulary.field
def fate(battle: Battle, ship: Ship) -> Fate:
    """What has become of her. One that is abandoned has "struck", though she is no prize."""
    return "fighting" if ship.in_action else _FATES.get(ship.status, "held-back")


@vocabulary.field
def size_class(battle: Battle, ship: Ship) -> SizeClass:
    """By her size: "frigate" if it is medium or large, and "of-the-line" if very large."""
    if not build_of(battle, ship).floats:
        return "ashore"
    bulk = bulk_of(battle, ship)
    if bulk >= _BULK_OF_THE_LINE:
        return "of-the-line"
    return "frigate" if bulk >= _BULK_OF_A_FRIGATE else "small"


@vocabulary.field
def hull_condition(battle: Battle, ship: Ship) -> float:
    """The share of her hull points that is left."""
    return 0.0 if fate(battle, ship) == "sunk" else ship.hull / ship.full_hull


@vocabulary.field
def rigging_condition(battle: Battle, ship: Ship) -> float:
    """The share of her rated speed's levels that machinery hits have left."""
    return max(0.0, 1 - ship.machinery_hits / max(1, level_of(battle, ship.rated_speed)))


@vocabulary.effect
def damage_hull(battle: Battle, ship: Ship, points: int) -> None:
    """Take hull points, whatever her armour. With none left, she is abandoned."""
    if points > 0 and ship.on_table:
        reports.hull_lost(battle, ship, points)
        _batter(battle, ship, points)


@vocabulary.effect
def repair_hull(battle: Battle, ship: Ship, points: int) -> None:
    """Give back hull points, as `restore_hull` does."""
    damage.restore_hull(battle, ship, points)


@vocabulary.effect
def damage_rigging(battle: Battle, ship: Ship, points: int) -> None:
    """Each point is a machinery hit, as by `cripple`, until she has no level of speed left."""
    if ship.on_table and build_of(battle, ship).floats:
        for _ in range(min(points, level_of(battle, ship.rated_speed) - ship.machinery_hits)):
            damage.cripple(battle, ship)


@vocabulary.effect
def repair_rigging(battle: Battle, ship: Ship, points: int) -> None:
    """Each point mends a machinery hit, even one that her crew found past mending."""
    if points > 0 and ship.machinery_hits and fate(battle, ship) != "sunk":
        ship.machinery_hits = max(ship.machinery_hits - points, 0)
        ship.lasting_machinery_hits = min(ship.lasting_machinery_hits, ship.machinery_hits)
        battle.say("{ship}'s machinery is repaired.", ship=ship)
