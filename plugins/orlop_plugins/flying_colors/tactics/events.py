"""The captain's play of cards as events. Hands refill each turn, so any that helps is played."""

from typing import Any

from attrs import evolve

from orlop import Decision, Seat
from orlop.kit import Tactic
from orlop_rulesets.flying_colors.boarding import grappled, melee_strength
from orlop_rulesets.flying_colors.catalogues import CARDS, figure
from orlop_rulesets.flying_colors.condition import marines
from orlop_rulesets.flying_colors.fleet import sighted
from orlop_rulesets.flying_colors.gunnery import obstacle
from orlop_rulesets.flying_colors.model import Battle, Ship
from orlop_rulesets.flying_colors.movement import why_not_move, why_not_set_full_sail
from orlop_rulesets.flying_colors.players.choices import fleet_of, ship_of
from orlop_rulesets.flying_colors.players.estimates import worth_of_shot
from orlop_rulesets.flying_colors.players.foes import range_to_enemy
from orlop_rulesets.flying_colors.wind import attitude

SHOT_EVENTS = ("critical-hit", "master-gunner", "fire-on-the-roll", "grape-shot")
"""The best first."""
_CLOSE_ACTION = 6
_FAR_OFF = 12
_WORTH_A_CARD = 0.5
"""In hull hits."""


def whether(choose: Tactic) -> Tactic:
    """Say yes to an event if one would be chosen from the whole hand."""

    def answer(seat: Seat[Battle], decision: Decision) -> bool:
        hand = seat.board.rules.slots["initiative-cards.hand"].get(seat.board, seat.side)
        return True in decision.options and bool(choose(seat, evolve(decision, options=list(hand))))

    return answer


def which(choose: Tactic) -> Tactic:
    return lambda seat, decision: choose(seat, decision) or decision.default


def before_a_move(seat: Seat[Battle], decision: Decision) -> Any:
    movers = [ship for ship in fleet_of(seat) if ship.id in seat.board.moving]
    useful = (card for ship in movers for card in _would_help(seat.board, ship))
    return next((card for card in useful if card in decision.options), None)


def before_a_shot(seat: Seat[Battle], decision: Decision) -> Any:
    """Only for a shot that is likely to tell, and grape only at a ship with marines to lose."""
    battle, ship = seat.board, ship_of(seat, decision)
    targets = [
        target
        for target in sighted(battle, ship)
        if not obstacle(battle, ship, target)
        and worth_of_shot(battle, ship, target, "hull") >= _WORTH_A_CARD
    ]
    manned = any(marines(battle, target) > 1 for target in targets)
    useful = (card for card in SHOT_EVENTS if targets and (manned or card != "grape-shot"))
    return next((card for card in useful if card in decision.options), None)


def before_a_melee(seat: Seat[Battle], decision: Decision) -> Any:
    """Break off a fight against the odds, and press any other."""
    battle, ship = seat.board, ship_of(seat, decision)
    own = melee_strength(battle, ship)
    outmatched = any(melee_strength(battle, other) > own for other in grappled(battle, ship))
    if outmatched and "repel-boarders" in decision.options:
        return "repel-boarders"
    return "follow-me-who-can" if "follow-me-who-can" in decision.options else None


def _would_help(battle: Battle, ship: Ship) -> list[str]:
    """The most pressing first."""
    range, free = range_to_enemy(battle, ship), not why_not_move(battle, ship)
    close, far, aback = range <= _CLOSE_ACTION, range > _FAR_OFF, attitude(battle, ship) == "aback"
    wrong_sails = close if ship.full_sail else far and not why_not_set_full_sail(battle, ship)
    helps = {
        "tack-in-succession": free and aback,
        "admirals-boat": ship.hull_hits > 0,
        "rigging-repairs": ship.rigging_hits >= figure(battle, "rigging-hits-a-point"),
        "excellence-aloft": wrong_sails,
        "i-do-not-see-the-signal": close and _hampered_by_card(battle, ship),
        "local-breezes": free and far and not aback,
        "repeaters": close,
    }
    return [card for card, helpful in helps.items() if helpful]


def _hampered_by_card(battle: Battle, ship: Ship) -> bool:
    id = battle.rules.slots["initiative-cards.card"].get(battle, ship.side)
    if id is None:
        return False
    card = CARDS.of(battle)[id]
    return card.gunnery < 0
