"""The end of a battle. The strategic victor is the side with more points."""

from orlop.kit import Side
from orlop_rulesets.ship_of_the_line.catalogues import HULLS
from orlop_rulesets.ship_of_the_line.fates import capture, refloat
from orlop_rulesets.ship_of_the_line.model import Battle
from orlop_rulesets.ship_of_the_line.vocabulary import vocabulary


@vocabulary.value
def holds_the_sea(battle: Battle, side: Side) -> bool:
    """Whether a side is still in the battle: it has a ship afloat that is not an auxiliary."""
    hulls = HULLS.of(battle)
    for ship in battle.units.values():
        if ship.side == side and ship.status == "afloat" and not hulls[ship.hull].auxiliary:
            return True
    return False


@vocabulary.procedure
def judge_tactical_victory(battle: Battle) -> Side | None:
    """Name the tactical victor as the game ends: the only side that still holds the sea."""
    sides = battle.claims or [side for side in battle.sides if holds_the_sea(battle, side)]
    return sides[0] if len(sides) == 1 else None


def finished(battle: Battle) -> bool:
    first, second = battle.sides
    return not (holds_the_sea(battle, first) and holds_the_sea(battle, second))


def conclude(battle: Battle) -> dict[str, str | None]:
    """The tactical victor gets his own ships off the ground, and takes the enemy's."""
    victor = judge_tactical_victory(battle)
    for ship in battle.ships_in_action():
        if victor and ship.status == "aground":
            (refloat if ship.side == victor else capture)(battle, ship)
    return {"tactical": victor}
