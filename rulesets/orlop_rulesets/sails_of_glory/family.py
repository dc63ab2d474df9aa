"""The words of the family `age-of-sail`, as this game works them out."""

from orlop.geometry.open_table import shapes
from orlop_rulesets.age_of_sail import (
    Fate,
    SizeClass,
    Spot,
    cannot,
    is_held_back,
    open_table,
    spot_of_point,
)
from orlop_rulesets.sails_of_glory import damage, fates, restoring
from orlop_rulesets.sails_of_glory.catalogues import SHOTS, log_of
from orlop_rulesets.sails_of_glory.damage import COLLISION_POOL
from orlop_rulesets.sails_of_glory.model import Battle, Ship
from orlop_rulesets.sails_of_glory.plans import set_plan
from orlop_rulesets.sails_of_glory.reloading import common_shot
from orlop_rulesets.sails_of_glory.terrain import has_room
from orlop_rulesets.sails_of_glory.vocabulary import vocabulary

_HULL_A_HIT = 2
_HITS_A_CREW_BOX = 4
"""With `_HULL_A_HIT`, about what a token of the collision pool does."""
_SHIPS_LENGTH = 7
"""The centimetres of a frigate's base."""
_BURDEN_OF_A_FRIGATE = 3
_BURDEN_OF_THE_LINE = 5


def _gunshot(battle: Battle) -> float:
    return max(SHOTS.of(battle)[common_shot(battle)].reach, 1)


@vocabulary.field
def condition(battle: Battle, ship: Ship) -> float:
    """The share that is left of the worse of her two tracks."""
    return 1 - max(damage.damage_shares(battle, ship))


@vocabulary.field
def is_prize(battle: Battle, ship: Ship) -> bool:
    """Whether she has struck, even if her base has been taken off since."""
    return ship.status == "struck"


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
    """The gap between their bases, where 1 is the reach of the usual shot."""
    return shapes.gap(one.outline, other.outline) / _gunshot(battle)


@vocabulary.query
def to_windward(battle: Battle, one: Ship, other: Ship) -> bool:
    """Whether the first one's centre is further upwind than the other's."""
    return open_table.is_upwind(battle.wind, one.at, other.at)


@vocabulary.effect
def shift_wind(battle: Battle, points: int) -> None:
    """Turn the wind 30 degrees clockwise for each point, or the other way if negative."""
    battle.wind = open_table.veered(battle, battle.wind, points)


@vocabulary.effect
def take_hits(battle: Battle, ship: Ship, hits: int) -> None:
    """She draws a token from pool B for each hit, and strikes at once if she is beaten."""
    if ship.on_table:
        damage.draw_damage(battle, ship, COLLISION_POOL, hits)
        if fates.beaten(battle, ship):
            fates.strike(battle, ship)


@vocabulary.effect
def mend_hits(battle: Battle, ship: Ship, hits: int) -> None:
    """Clear 2 hull damage for each hit, and a crew box for every four hits, rounding up."""
    damage.clear_damage(battle, ship, hits * _HULL_A_HIT, -(-hits // _HITS_A_CREW_BOX))


@vocabulary.effect
def give_up(battle: Battle, ship: Ship) -> None:
    """She strikes her colours, as by `strike`."""
    fates.strike(battle, ship)


@vocabulary.effect
def retake(battle: Battle, ship: Ship) -> None:
    """A ship that struck fights again, near where she lay, with a box clear on each track."""
    if is_prize(battle, ship):
        restoring.return_to_action(battle, ship, "retaken")
    else:
        cannot(battle, ship, "be retaken", "she is no prize")


@vocabulary.effect
def hold_back(battle: Battle, ship: Ship) -> None:
    """Take her off the table until `bring_in`. She is not lost, so her side is not beaten."""
    if open_table.hold_back(battle, ship, ship.status in ("afloat", "aground")):
        set_plan(battle, ship, ())
        fates.clear_fouling(battle, ship)


@vocabulary.effect
def bring_in(battle: Battle, ship: Ship) -> None:
    """Put a ship that was held back where she was, or else as near as there is room."""
    open_table.bring_in(battle, ship, lambda pose: has_room(battle, ship, pose))


@vocabulary.query
def lengths_apart(battle: Battle, one: Spot, other: Spot) -> float:
    """The distance between two spots, where a ship's length is 7 cm."""
    return round(open_table.centimetres_apart(battle, one, other) / _SHIPS_LENGTH, 6)


@vocabulary.field
def fate(battle: Battle, ship: Ship) -> Fate:
    """What has become of her. No ship is "taken" or "sunk" in this game."""
    if ship.status in ("struck", "fled"):
        return ship.status
    return "fighting" if ship.on_table else "held-back"


@vocabulary.field
def size_class(battle: Battle, ship: Ship) -> SizeClass:
    """By the Burden on her log: "frigate" from 3, and "of-the-line" from 5."""
    burden = log_of(battle, ship).burden
    if burden >= _BURDEN_OF_THE_LINE:
        return "of-the-line"
    return "frigate" if burden >= _BURDEN_OF_A_FRIGATE else "small"


@vocabulary.field
def hull_condition(battle: Battle, ship: Ship) -> float:
    """The share of her hull track that is left."""
    return 1 - damage.damage_shares(battle, ship)[0]


@vocabulary.effect
def damage_hull(battle: Battle, ship: Ship, points: int) -> None:
    """Put so much damage on her hull track. She strikes at once if she is beaten."""
    if points > 0 and ship.on_table:
        damage.add_hull_damage(battle, ship, points)
        if fates.beaten(battle, ship):
            fates.strike(battle, ship)


@vocabulary.effect
def repair_hull(battle: Battle, ship: Ship, points: int) -> None:
    """Clear so much damage from her hull track."""
    damage.clear_damage(battle, ship, points, 0)
