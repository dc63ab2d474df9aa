"""Reports of leaks, of blasts, and of what rules deal out or give back."""

from typing import NamedTuple

from orlop.kit import counted
from orlop_rulesets.age_of_sail.workings import report, worked
from orlop_rulesets.smoke_on_the_water.catalogues.figures import figure
from orlop_rulesets.smoke_on_the_water.model import Battle, Ship


class Leak(NamedTuple):
    """The roll by which some damage let the water in."""

    damage: int
    chance: int
    die: int


@report
def holed(battle: Battle, ship: Ship, points: int, leak: Leak | None) -> None:
    had = ship.flooding - points
    working = f"A rule adds {points} to the {had} that she had."
    if leak:
        working = (
            f"This damage holes her on {leak.chance} or less, and the die shows {leak.die}. That "
            f"is a flooding point, and one more for every {figure(battle, 'damage-per-leak')} of "
            f"the {leak.damage} damage: {points} in all"
        )
        working += f", on top of the {had} that she had." if had else "."
    values = ["leak_chance"] if leak else []
    leaks = counted(ship.flooding, "flooding point")
    battle.say(
        "{ship} is holed, and has {leaks}.",
        ship=ship,
        leaks=worked(leaks, working, *values, using=[leak and leak.chance]),
    )


@report
def blast(battle: Battle, ship: Ship, die: int, points: int) -> None:
    working = (
        f"Each ship within {figure(battle, 'blast-reach')} cm loses a die of hull points, "
        f"and hers shows {die}."
    )
    battle.say(
        "The blast does {points} damage to {ship}.",
        points=worked(points, working, "blast_damage"),
        ship=ship,
    )


@report
def hits(battle: Battle, ship: Ship, number: int, points: int) -> None:
    working = (
        f"A rule deals her {counted(number, 'hit')}. That takes {points} from her {ship.hull} "
        "hull points, whatever her armour."
    )
    battle.say(
        "{ship} takes {hits}: {points} damage.",
        ship=ship,
        hits=worked(counted(number, "hit"), working),
        points=worked(points, working),
    )


@report
def hull_lost(battle: Battle, ship: Ship, points: int) -> None:
    working = f"A rule takes this from her {ship.hull} hull points, whatever her armour."
    battle.say("{ship} takes {points} damage.", ship=ship, points=worked(points, working))


@report
def hull_mended(battle: Battle, ship: Ship, before: int) -> None:
    working = (
        f"She had {before}, and a rule gives back {ship.hull - before}. "
        f"She cannot have more than {ship.full_hull}."
    )
    hull = worked(ship.hull, working)
    battle.say("{ship} is repaired, and has {hull} hull points.", ship=ship, hull=hull)
