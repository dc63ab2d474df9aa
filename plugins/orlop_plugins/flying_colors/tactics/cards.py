"""The captain's play of initiative cards."""

from typing import Any

from orlop import Decision, Seat
from orlop_plugins.flying_colors.tactics.events import SHOT_EVENTS
from orlop_rulesets.flying_colors.catalogues import CARDS, Card
from orlop_rulesets.flying_colors.fleet import sighted
from orlop_rulesets.flying_colors.gunnery import obstacle
from orlop_rulesets.flying_colors.model import Battle
from orlop_rulesets.flying_colors.movement import movement_points, why_not_move
from orlop_rulesets.flying_colors.players.choices import fleet_of, ship_of
from orlop_rulesets.flying_colors.players.estimates import worth_of_shot
from orlop_rulesets.flying_colors.players.foes import range_to_enemy
from orlop_rulesets.flying_colors.players.outlook import Outlook
from orlop_rulesets.flying_colors.players.routes import NEVER, Helm
from orlop_rulesets.flying_colors.steps import TURNS

# Each weight is in hull hits.
_EVENTS = {"fire-as-she-bears": 0.6, "dont-give-up-the-ship": 0.4}
_DOUBLE_SHOT = 0.5
_SHOT_EVENT = 0.4
_ONE_ON_THE_DIE = 0.15
"""The share that one on the die adds to a shot."""
_A_NUMBER = 0.03
_CLOSE_ACTION = 6
_WORTH_LOADING = 0.9


def play(seat: Seat[Battle], decision: Decision) -> Any:
    """The card that allows the best move, unless it is worth more in the hand."""
    battle, fleet = seat.board, fleet_of(seat)
    opening = battle.phase == "initiative"
    movers = [ship for ship in fleet if opening or ship.id in battle.moving]
    if not movers:
        return decision.default
    ship = min(movers, key=lambda ship: range_to_enemy(battle, ship))
    outlook = Outlook(battle, ship)
    points = 0 if why_not_move(battle, ship) else int(movement_points(battle, ship))
    wants_first_move = opening and range_to_enemy(battle, ship) <= _CLOSE_ACTION

    def merit(id: str) -> float:
        card = CARDS.of(battle)[id]
        course = outlook.best_course(ship.heading, points and points + card.speed, _helm(card))
        move = course.merit + _ONE_ON_THE_DIE * card.gunnery * sum(course.shots) if course else 0.0
        return move - _worth_keeping(battle, card) - _A_NUMBER * card.number * wants_first_move

    return max(dict.fromkeys(decision.options), key=merit)


def discard(seat: Seat[Battle], decision: Decision) -> Any:
    """A card that spoils her aim, and has no other use."""
    hand = (CARDS.of(seat.board)[id] for id in decision.options if id)
    spare = (card for card in hand if not _worth_keeping(seat.board, card))
    poor = [card for card in spare if card.gunnery + card.speed < 0]
    return max(poor, key=lambda card: card.number).id if poor else None


def load_double_shot(seat: Seat[Battle], decision: Decision) -> bool:
    """Only for a shot that is likely to tell."""
    battle, ship = seat.board, ship_of(seat, decision)
    return True in decision.options and any(
        worth_of_shot(battle, ship, target, "hull") >= _WORTH_LOADING
        for target in sighted(battle, ship)
        if not obstacle(battle, ship, target)
    )


def override(seat: Seat[Battle], decision: Decision) -> bool:
    """The roll costs nothing, so it is made whenever it is offered."""
    return True


def _helm(card: Card) -> Helm:
    port, starboard = (card.delay if card.turn in (side, "either") else NEVER for side in TURNS)
    return Helm(port, starboard)


def _worth_keeping(battle: Battle, card: Card) -> float:
    for_a_shot = card.id in SHOT_EVENTS and "card-events" in battle.rules.settings
    return _EVENTS.get(card.id, 0.0) + _DOUBLE_SHOT * card.double_shot + _SHOT_EVENT * for_a_shot
