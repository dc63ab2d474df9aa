"""Ships that are held together, by fouled rigging or by grapnels."""

from orlop.geometry.open_table.plane import distance
from orlop_rulesets.age_of_sail import link, unlink
from orlop_rulesets.form_line_of_battle import reports
from orlop_rulesets.form_line_of_battle.catalogues import figure, rig
from orlop_rulesets.form_line_of_battle.clearance import would_be_within
from orlop_rulesets.form_line_of_battle.model import Battle, Ship
from orlop_rulesets.form_line_of_battle.vocabulary import vocabulary


@vocabulary.field
def locked_with(battle: Battle, ship: Ship) -> list[Ship]:
    """The ships that she is fouled or grappled with."""
    return [battle.units[id] for id in ship.locks]


@vocabulary.field
def tangle(battle: Battle, ship: Ship) -> list[Ship]:
    """She and every ship that is locked to her, directly or through others."""
    found = [ship]
    for each in found:
        found += [other for other in locked_with(battle, each) if other not in found]
    return found


@vocabulary.query
def alongside(battle: Battle, ship: Ship, other: Ship) -> bool:
    """Whether two are near enough to grapple, at the usual `grapple_range`."""
    return within_gap(ship, other, figure(battle, "alongside"))


def within_gap(ship: Ship, other: Ship, reach: int) -> bool:
    near = distance(ship.at, other.at) <= reach + ship.length + other.length
    return near and would_be_within(ship, ship.pose, other, reach)


@vocabulary.effect
def lock(battle: Battle, ship: Ship, other: Ship) -> None:
    """Hold two ships together."""
    if ship is not other and ship.on_table and other.on_table:
        link(ship, other, "locks")


@vocabulary.effect
def release(battle: Battle, ship: Ship) -> None:
    """Free a ship from all that she is locked with."""
    unlink(battle, ship, "locks")


@vocabulary.effect
def release_from(battle: Battle, ship: Ship, other: Ship) -> None:
    """Free two ships from each other, and leave any other locks."""
    for one, two in ((ship, other), (other, ship)):
        one.locks = tuple(id for id in one.locks if id != two.id)


@vocabulary.value
def foul_roll(battle: Battle, ship: Ship, other: Ship) -> int:
    """What is added to the roll by which a ship fouls one that she has run into."""
    return 0


@vocabulary.procedure
def collide(battle: Battle, ship: Ship, other: Ship) -> None:
    """One ship has run into another. If both are sailing ships in action, they may foul."""
    rigged = all(
        each.in_action and rig(battle, each) not in ("oared", "ashore") for each in (ship, other)
    )
    bonus = foul_roll(battle, ship, other) if rigged else 0
    natural = battle.roll(ship, "foul")[0] if rigged else None
    if fouls := natural is not None and natural + bonus >= figure(battle, "fouls-on"):
        lock(battle, ship, other)
    reports.collision(battle, ship, other, natural, bonus, fouls)
