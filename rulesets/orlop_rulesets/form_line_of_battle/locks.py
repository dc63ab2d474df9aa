"""Ships that are held together, by fouled rigging or by grapnels."""

from orlop.geometry.open_table import shapes
from orlop.geometry.open_table.plane import distance
from orlop_rulesets.age_of_sail import link, unlink
from orlop_rulesets.form_line_of_battle.catalogues import figure, rig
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
    """Whether two are near enough to grapple."""
    reach = figure(battle, "alongside")
    near = distance(ship.at, other.at) <= reach + ship.length + other.length
    return near and shapes.gap(ship.outline, other.outline) <= reach


@vocabulary.effect
def lock(battle: Battle, ship: Ship, other: Ship) -> None:
    """Hold two ships together."""
    if ship is not other and ship.on_table and other.on_table:
        link(ship, other, "locks")


@vocabulary.effect
def release(battle: Battle, ship: Ship) -> None:
    """Free a ship from all that she is locked with."""
    unlink(battle, ship, "locks")


@vocabulary.procedure
def collide(battle: Battle, ship: Ship, other: Ship) -> None:
    """One ship has run into another. If both are sailing ships in action, they may foul."""
    rigged = all(
        each.in_action and rig(battle, each) not in ("oared", "ashore") for each in (ship, other)
    )
    if rigged and battle.roll(ship, "foul")[0] >= figure(battle, "fouls-on"):
        lock(battle, ship, other)
        battle.say("{ship} runs foul of {other}.", ship=ship, other=other)
    else:
        battle.say("{ship} is brought up by {other}, but does not foul.", ship=ship, other=other)
