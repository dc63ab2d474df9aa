"""The planning phase: maneuver cards are laid face down on the ship logs."""

from typing import Any

from attrs import evolve

from orlop import Decision
from orlop.geometry.open_table import drawing
from orlop.geometry.open_table.courses import track
from orlop.kit import Preview, Question, spelt, uncited
from orlop_rulesets.sails_of_glory import courses, forecasts, reports, wind
from orlop_rulesets.sails_of_glory.catalogues import CARDS
from orlop_rulesets.sails_of_glory.courses import Position
from orlop_rulesets.sails_of_glory.model import ABACK, Battle, CardId, Ship
from orlop_rulesets.sails_of_glory.plans import planned, previous_card, set_plan
from orlop_rulesets.sails_of_glory.terrain import bad_ground
from orlop_rulesets.sails_of_glory.vocabulary import vocabulary

_LONGEST_PLAN = 10


@vocabulary.value
def turns_planned_ahead(battle: Battle, ship: Ship) -> int:
    """The cards that a ship must have face down besides this turn's, up to 9."""
    return 0


@vocabulary.permission("play_card")
def why_not_play_card(
    battle: Battle, ship: Ship, card: CardId, previous: CardId | None
) -> str | None:
    """Whether a card is legal after the one before it. A red one is only for a ship aback. It is
    asked as she plans, so a card that is already laid is still played, unless a rule says
    otherwise. To keep her still, forbid `move`.
    """
    if CARDS.of(battle)[card].red and wind.attitude(battle, ship) != ABACK:
        return "a red card is for a ship that is taken aback"
    return None


@vocabulary.permission("plan_card")
def why_not_plan_card(battle: Battle, ship: Ship, card: CardId) -> str | None:
    """Laying a card face down. The ruleset allows only one that `play_card` does. A ship with none
    allowed is given her plainest card: to keep her still, forbid `move`.
    """
    return why_not_play_card(battle, ship, card, previous_card(ship, planned(battle, ship)))


def _why_not_offer(battle: Battle, ship: Ship, card: CardId) -> str | None:
    row, plan = CARDS.of(battle)[card], planned(battle, ship)
    if plan.count(card) >= row.copies:
        return "that card is face down on her log already"
    if row.red and plan:
        return "a red card cannot be planned for a later turn"
    if not row.red and not plan and wind.attitude(battle, ship) == ABACK:
        return "she is taken aback, and must play a red card"
    return why_not_plan_card(battle, ship, card)


@vocabulary.field
def choices(battle: Battle, ship: Ship) -> list[CardId]:
    """The cards that she could plan next."""
    cards = courses.pack_of(battle, ship).cards
    if not (planned(battle, ship) or _is_judged_by_a_rule(battle)):
        aback = wind.attitude(battle, ship) == ABACK
        return [id for id, card in cards.items() if card.red == aback]
    return [card for card in cards if not _why_not_offer(battle, ship, card)]


def _is_judged_by_a_rule(battle: Battle) -> bool:
    return why_not_plan_card.is_hooked(battle) or why_not_play_card.is_hooked(battle)


def _preview(battle: Battle, decision: Decision, card: CardId) -> Preview:
    ship = battle.units[str(decision.unit)]
    plan, row = planned(battle, ship), CARDS.of(battle)[card]
    position = courses.position_after(battle, ship, Position.of(ship), plan)
    move = courses.course(battle, ship, position, card)
    poses = track(position.pose, move.legs)
    warning = ""
    if reason := why_not_play_card(battle, ship, card, previous_card(ship, plan)):
        warning = f"illegal: {uncited(battle, reason)}"
    elif any(bad_ground(battle, ship, pose) for pose in poses):
        warning = "runs aground"
    elif not all(battle.holds(pose.at) for pose in poses):
        warning = "leaves the table"
    elif wind.attitude_on(battle, ship, poses[-1].heading) == ABACK:
        warning = "ends taken aback"
    label = f"{row.caption}, {move.manner}"
    preview = drawing.course_preview(label, position.pose, move.legs, warning)
    return evolve(preview, about=f"She sails {reports.track_in_words(move)}.")


def _why_not(battle: Battle, decision: Decision, answer: Any) -> str | None:
    ship = battle.units[str(decision.unit)]
    card = spelt(answer, courses.cards(battle, ship))
    return _why_not_offer(battle, ship, card) if card else "her deck has no such card"


THIS_TURN = Question(
    "maneuver",
    "Which card does {unit} play this turn?",
    _preview,
    _why_not,
    about="Both sides choose in secret, and all ships move at once. The number is the card's "
    "value, and the way that she lies to the wind sets how far it takes her.",
    forecast=forecasts.of_card,
)
LATER = evolve(THIS_TURN, prompt="Which card does {unit} play after what she has planned?")


def _choose_card(battle: Battle, ship: Ship) -> CardId:
    later = bool(planned(battle, ship))
    aback = not later and wind.attitude(battle, ship) == ABACK
    straight = courses.plainest(battle, ship, aback).id
    options = choices(battle, ship) or [straight]
    default = straight if straight in options else options[0]
    return battle.ask(LATER if later else THIS_TURN, ship, options, default)


def cards_wanted(battle: Battle, ship: Ship) -> int:
    """How many she has face down when the planning is done."""
    return min(1 + max(turns_planned_ahead(battle, ship), 0), _LONGEST_PLAN)


def _needs_a_card(battle: Battle, ship: Ship) -> bool:
    return ship.under_way and len(planned(battle, ship)) < cards_wanted(battle, ship)


def planning_phase(battle: Battle) -> bool:
    """Each ship under way lays cards face down, one at a time, until she has enough."""
    ships = [ship for ship in battle.units.values() if _needs_a_card(battle, ship)]
    chosen = battle.sealed(
        lambda side: {ship.id: _choose_card(battle, ship) for ship in ships if ship.side == side},
        repeatable=True,
    )
    for ship in ships:
        plan = (*planned(battle, ship), chosen[ship.side][ship.id])
        set_plan(battle, ship, plan)
        if battle.logging and len(plan) > 1:
            reports.planned(battle, ship, plan, turns_planned_ahead(battle, ship))
    return any(_needs_a_card(battle, ship) for ship in ships)
