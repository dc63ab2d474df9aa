"""Grappling, and the melee phase."""

from orlop import Decision
from orlop.kit import Forecast, Question
from orlop_rulesets.age_of_sail import link
from orlop_rulesets.age_of_sail.workings import percent
from orlop_rulesets.flying_colors import damage, fates, reports
from orlop_rulesets.flying_colors.catalogues import figure
from orlop_rulesets.flying_colors.condition import audacity, counter_of, dismasted, marines, quality
from orlop_rulesets.flying_colors.dice import chance_of_at_most, d10
from orlop_rulesets.flying_colors.fleet import distance
from orlop_rulesets.flying_colors.model import Battle, Ship
from orlop_rulesets.flying_colors.reports import Roll
from orlop_rulesets.flying_colors.vocabulary import vocabulary


@vocabulary.permission("grapple")
def why_not_grapple(battle: Battle, ship: Ship, target: Ship) -> str | None:
    """Trying to grapple an enemy in the same hex or the next, once in an activation. Ships that
    `collide` are still locked together.
    """
    if counter_of(battle, ship).fixed or counter_of(battle, target).fixed:
        return "only vessels can grapple or be grappled"
    return None if ship.in_command else "she is out of command"


def within_grappling(battle: Battle, ship: Ship, target: Ship) -> bool:
    near = distance(battle, ship, target) <= 1 and target.id not in ship.grapples
    return near and battle.sees(ship.side, target) and not why_not_grapple(battle, ship, target)


@vocabulary.value
def melee_strength(battle: Battle, ship: Ship) -> int:
    """What a ship adds to her roll in a melee: her marines, and her commander's quality."""
    return marines(battle, ship) + quality(battle, ship)


@vocabulary.value
def margin_to_capture(battle: Battle, ship: Ship) -> int:
    """How badly a ship must lose a melee to be captured. It is less with one marine left."""
    return figure(battle, "melee-rout-by" if marines(battle, ship) > 1 else "melee-capture-by")


@vocabulary.value
def grapple_roll(battle: Battle, ship: Ship, target: Ship) -> int:
    """What is added to a roll to grapple, which must come out low."""
    helpless = ship.at == target.at or target.status == "aground" or dismasted(battle, target)
    return -audacity(battle, ship) - figure(battle, "grapple-when-helpless") * helpless


@vocabulary.value
def cut_free_roll(battle: Battle, ship: Ship) -> int:
    """What is added to a roll to cut free, which must come out low."""
    return 0


@vocabulary.permission("cut_free")
def why_not_cut_free(battle: Battle, ship: Ship) -> str | None:
    """Trying to cut herself free after the melees."""
    return None


@vocabulary.field
def grappled(battle: Battle, ship: Ship) -> list[Ship]:
    """The enemies that she is linked to."""
    return [other for other in battle.units.values() if other.id in ship.grapples]


@vocabulary.effect
def lash(battle: Battle, ship: Ship, target: Ship) -> None:
    """Link two enemies together, which stops them both."""
    if (
        ship.in_action
        and target.in_action
        and ship.side != target.side
        and target.id not in ship.grapples
    ):
        link(ship, target, "grapples")
        ship.points_left = 0
        battle.say("{ship} is grappled to {target}.", ship=ship, target=target)


@vocabulary.effect
def unlash(battle: Battle, ship: Ship, target: Ship) -> None:
    """Part two ships that are linked, and leave their other grapples."""
    if target.id in ship.grapples:
        ship.grapples = tuple(id for id in ship.grapples if id != target.id)
        target.grapples = tuple(id for id in target.grapples if id != ship.id)
        battle.say("{ship} is free of {target}.", ship=ship, target=target)


@vocabulary.procedure
def throw_grapples(battle: Battle, ship: Ship, target: Ship) -> None:
    """Roll to grapple. It is easier in the same hex, or against a ship that cannot get away."""
    bonus = grapple_roll(battle, ship, target)
    roll = Roll(d10(battle, ship, "grapple"), bonus)
    if roll.total <= figure(battle, "grapple-succeeds-on"):
        lash(battle, ship, target)
    else:
        reports.grapple_missed(battle, ship, target, roll)


@vocabulary.procedure
def fight_melee(battle: Battle, ship: Ship, other: Ship) -> None:
    """The loser loses a marine, or her ship if she has only one left or is badly beaten."""
    rolls = {
        each: Roll(d10(battle, each, "melee"), melee_strength(battle, each))
        for each in (ship, other)
    }
    winner, loser = sorted(rolls, key=lambda each: rolls[each].total, reverse=True)
    margin, to_capture = rolls[winner].total - rolls[loser].total, margin_to_capture(battle, loser)
    reports.melee(battle, winner, loser, rolls, to_capture)
    if margin >= to_capture:
        fates.capture(battle, loser)
    elif margin:
        damage.suffer(battle, loser, 0, 0, 1, reports.IN_A_MELEE)
        damage.check_commander(battle, loser)


def melee_phase(battle: Battle) -> None:
    """Each pair of grappled ships fights. Those still linked may then try to cut free."""
    ships = battle.ships_in_action()
    for index, ship in enumerate(ships):
        for other in ships[index + 1 :]:
            if other.id in ship.grapples:
                fight_melee(battle, ship, other)
    for ship in ships:
        may_try = ship.grapples and not why_not_cut_free(battle, ship)
        if may_try and battle.ask(CUT_FREE, ship, [False, True], False):
            bonus = cut_free_roll(battle, ship)
            roll = Roll(d10(battle, ship, "grapple"), bonus)
            if roll.total <= figure(battle, "cut-free-on"):
                fates.break_grapples(battle, ship)
                reports.cut_free(battle, ship, roll)


def _chance_to_cut_free(battle: Battle, decision: Decision, tries: bool) -> Forecast | None:
    bonus = cut_free_roll(battle.with_secrets_of(decision.side), battle.units[str(decision.unit)])
    chance = chance_of_at_most(figure(battle, "cut-free-on") - bonus)
    return Forecast(f"{percent(chance)} to get free") if tries else None


CUT_FREE = Question(
    "cut_free",
    "Does {unit} try to cut herself free?",
    about="While she is grappled she cannot move, and fights a melee each round.",
    forecast=_chance_to_cut_free,
)
