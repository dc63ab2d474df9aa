"""The surrender phase: captains may disengage by agreement, or strike."""

from orlop.kit import Question
from orlop_rulesets.age_of_sail.fates import note_fate
from orlop_rulesets.ship_of_the_line import forecasts, grapples
from orlop_rulesets.ship_of_the_line.fates import capture
from orlop_rulesets.ship_of_the_line.model import Battle, Ship
from orlop_rulesets.ship_of_the_line.vocabulary import vocabulary

DISENGAGE = Question(
    "disengage",
    "Does {unit} offer to disengage from the boarding action?",
    about="If both sides offer, the grapples are cut and the ships can sail and fire again.",
)
SURRENDER = Question(
    "surrender", "Does {unit} surrender?", routine=True, forecast=forecasts.of_surrender
)
_NO_OR_YES = (False, True)


@vocabulary.permission("surrender")
def why_not_surrender(battle: Battle, ship: Ship) -> str | None:
    """Choosing to surrender."""
    return None


@vocabulary.permission("disengage")
def why_not_disengage(battle: Battle, ship: Ship) -> str | None:
    """Offering to end a boarding action. If any ship in it may not, nobody is asked."""
    return None


def surrender_phase(battle: Battle) -> None:
    """An action ends if both sides agree. Then any ship may surrender."""
    for ships in grapples.actions(battle):
        if any(why_not_disengage(battle, ship) for ship in ships):
            continue
        # Each side's first ship in the action speaks for all of them.
        speakers = [next(ship for ship in ships if ship.side == side) for side in battle.sides]
        offers = [battle.ask(DISENGAGE, ship, _NO_OR_YES, False) for ship in speakers]
        if all(offers):
            for ship in ships:
                grapples.break_grapples(battle, ship)
            battle.say("{ships} disengage.", ships=ships)
    if not battle.is_worth_asking(SURRENDER):
        return
    for ship in battle.ships_in_action():
        if not why_not_surrender(battle, ship) and battle.ask(SURRENDER, ship, _NO_OR_YES, False):
            battle.say("{ship} surrenders.", ship=ship)
            note_fate(battle, ship, "struck")
            capture(battle, ship)
