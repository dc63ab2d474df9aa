"""Tacking: turning through the wind, which takes two movement phases."""

from orlop.geometry.open_table.plane import turn_between
from orlop_rulesets.form_line_of_battle import reports
from orlop_rulesets.form_line_of_battle.catalogues import crew_of, figure, sailing_class_of
from orlop_rulesets.form_line_of_battle.drifting import drift
from orlop_rulesets.form_line_of_battle.model import Battle, Ship
from orlop_rulesets.form_line_of_battle.vocabulary import vocabulary
from orlop_rulesets.form_line_of_battle.wind import nearest_course

BEATING = ("beating", "close-beating")


@vocabulary.value
def risks_irons(battle: Battle, ship: Ship) -> bool:
    """Whether a ship that is head to wind must roll before she can fall off."""
    return True


@vocabulary.value
def irons_roll(battle: Battle, ship: Ship) -> int:
    """What is added to a roll for irons, which should come out low."""
    lost_masts = figure(battle, "irons-for-lost-masts") * (ship.masts_lost > 0)
    return lost_masts - crew_of(battle, ship).seamanship


@vocabulary.procedure
def roll_for_irons(battle: Battle, ship: Ship) -> bool:
    """Roll as for a tack, and say whether the roll would put her in irons."""
    natural, bonus = battle.roll(ship, "irons")[0], irons_roll(battle, ship)
    reports.irons(battle, ship, natural, bonus)
    return natural + bonus >= sailing_class_of(battle, ship).irons_on


def other_tack(battle: Battle, ship: Ship) -> int:
    """Her heading, mirrored in the wind."""
    return (battle.wind - turn_between(battle.wind, ship.heading)) % 360


def begin_tack(battle: Battle, ship: Ship) -> None:
    ship.tacking_to, ship.heading = other_tack(battle, ship), battle.wind
    battle.say("{ship} puts her helm down, and comes head to wind.", ship=ship)


@vocabulary.procedure
def finish_tack(battle: Battle, ship: Ship) -> None:
    """A ship that is head to wind falls off, beating, or else drifts in irons."""
    if risks_irons(battle, ship) and roll_for_irons(battle, ship):
        ship.in_irons = True
        battle.say("{ship} is in irons.", ship=ship)
        drift(battle, ship)
        return
    wanted = ship.heading if ship.tacking_to is None else ship.tacking_to
    ship.heading, ship.tacking_to, ship.in_irons = nearest_course(battle, ship, wanted), None, False
    tack = "port" if turn_between(battle.wind, ship.heading) > 0 else "starboard"
    battle.say("{ship} fills on the {tack} tack.", ship=ship, tack=tack)
