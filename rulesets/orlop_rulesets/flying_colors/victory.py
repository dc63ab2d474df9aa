"""Break checks, and the end of a battle."""

from orlop.kit import Side
from orlop_rulesets.age_of_sail import claim_the_sea, score_bounties, sides_with
from orlop_rulesets.flying_colors import reports
from orlop_rulesets.flying_colors.catalogues import figure
from orlop_rulesets.flying_colors.condition import counter_of, leadership
from orlop_rulesets.flying_colors.dice import d10
from orlop_rulesets.flying_colors.fates import bounty
from orlop_rulesets.flying_colors.model import LOST, Battle, Ship
from orlop_rulesets.flying_colors.reports import Roll
from orlop_rulesets.flying_colors.vocabulary import vocabulary


@vocabulary.value
def shares_morale(battle: Battle, ship: Ship) -> bool:
    """Whether a ship counts in her fleet's break checks."""
    return not counter_of(battle, ship).fixed


@vocabulary.value
def losses(battle: Battle, side: Side) -> int:
    """The tenths of a fleet's points that the enemy has earned."""
    fleet = _fleet(battle, side)
    whole = sum(counter_of(battle, ship).points for ship in fleet)
    return int(10 * sum(bounty(battle, ship) for ship in fleet) // whole) if whole else 0


@vocabulary.value
def break_roll(battle: Battle, side: Side) -> int:
    """What a fleet adds to its roll in a break check: Audacity, and its best `quality`."""
    return leadership(battle, side)


@vocabulary.procedure
def check_break(battle: Battle, side: Side) -> None:
    """A battered fleet breaks if its roll, with Audacity and quality, is less than its losses.
    It does not roll until it has lost a ship, nor while the enemy has suffered more.
    """
    lost_a_ship = any(ship.status in LOST for ship in _fleet(battle, side))
    if lost_a_ship and losses(battle, side) >= losses(battle, battle.enemy_of(side)):
        roll_to_break(battle, side)


def roll_to_break(battle: Battle, side: Side) -> None:
    lost = losses(battle, side)
    if lost < figure(battle, "break-check-from"):
        return
    roll = Roll(d10(battle, None, "break"), break_roll(battle, side))
    reports.break_check(battle, side, roll, lost)
    if roll.total < lost:
        battle.broken += (side,)
        battle.say("The {side} fleet breaks.", side=side.title())


@vocabulary.setter("broken")
def set_broken(battle: Battle, sides: list[Side]) -> None:
    battle.broken = tuple(dict.fromkeys(sides))


def victory_phase(battle: Battle) -> None:
    """Each fleet that has suffered enough makes a break check. A duel has none."""
    for side in () if battle.duel else battle.sides:
        check_break(battle, side)


def finished(battle: Battle) -> bool:
    return len(holding_the_sea(battle)) < 2


@vocabulary.procedure
def tally(battle: Battle) -> None:
    """Score each side's points, as the battle ends."""
    score_bounties(battle, bounty)


@vocabulary.procedure
def settle_victory(battle: Battle) -> None:
    """Say who has won, after the `tally`. A broken fleet never has, so if both broke it is a draw.
    Otherwise a side that a rule has named wins, then one left holding the sea, and then points.
    """
    if battle.broken:
        # When both sides claim a battle, it is drawn.
        unbroken = tuple(side for side in battle.sides if side not in battle.broken)
        battle.claims = unbroken or tuple(battle.sides)
    else:
        claim_the_sea(battle, holding_the_sea(battle))


def conclude(battle: Battle) -> dict[str, str | None]:
    tally(battle)
    settle_victory(battle)
    return {}


def holding_the_sea(battle: Battle) -> list[str]:
    def counts(ship: Ship) -> bool:
        if ship.status == "expected" and not battle.duel:
            return True
        return (ship.in_action or ship.held_back) and not counter_of(battle, ship).fixed

    return [side for side in sides_with(battle, counts) if side not in battle.broken]


def _fleet(battle: Battle, side: str) -> list[Ship]:
    own = (ship for ship in battle.units.values() if ship.side == side)
    return [ship for ship in own if shares_morale(battle, ship)]
