"""The maneuver decks, and where a card takes a ship."""

from collections.abc import Iterable
from typing import NamedTuple

from orlop.geometry.open_table.courses import Leg, travel
from orlop.geometry.open_table.plane import Pose
from orlop_rulesets.age_of_sail import pace
from orlop_rulesets.sails_of_glory.catalogues import CARDS, DECKS, Card, log_of
from orlop_rulesets.sails_of_glory.model import ABACK, Attitude, Battle, CardId, Ship
from orlop_rulesets.sails_of_glory.rigging import speed_lost
from orlop_rulesets.sails_of_glory.vocabulary import vocabulary
from orlop_rulesets.sails_of_glory.wind import attitude_on

_FASTEST = 1_000
"""A limit on `speed`, since a move is checked centimetre by centimetre."""
_SPEED_A_STEP = 20


class Position(NamedTuple):
    """How a ship lies between two moves: now, or after cards that are still to be played."""

    pose: Pose
    turns_aback: int

    @classmethod
    def of(cls, ship: Ship) -> "Position":
        return cls(ship.pose, ship.turns_aback)


class Course(NamedTuple):
    """One move, as the wind makes it."""

    card: Card
    legs: tuple[Leg, ...]
    attitude: Attitude
    turns_aback: int
    """Counting this move."""

    @property
    def manner(self) -> str:
        if self.attitude != ABACK:
            return self.attitude
        return f"taken aback with {'one sandglass' if self.turns_aback == 1 else 'two sandglasses'}"


@vocabulary.value
def speed(battle: Battle, ship: Ship) -> int:
    """How much of a card's line a ship sails, in hundredths. Each step of `pace` adds 20, and
    each point of `damage_rigging` takes 10.
    """
    return max(100 - speed_lost(ship) + _SPEED_A_STEP * pace(battle, ship), 0)


@vocabulary.value
def hardest_turn(battle: Battle, ship: Ship) -> int:
    """The degrees that her sharpest card turns her. Every other card turns its share of them."""
    return DECKS.of(battle)[log_of(battle, ship).deck].hardest_turn


@vocabulary.value
def maneuverability(battle: Battle, ship: Ship) -> int:
    """A ship's Maneuverability rating. It does nothing unless a rule reads it."""
    return log_of(battle, ship).maneuverability


@vocabulary.field
def cards(battle: Battle, ship: Ship) -> list[CardId]:
    """The cards of her maneuver deck."""
    deck = log_of(battle, ship).deck
    return [card.id for card in CARDS.of(battle).values() if not card.decks or deck in card.decks]


def plainest(battle: Battle, ship: Ship, red: bool, direction: str = "straight") -> Card:
    """The first card in her deck of a colour and a direction, or as near as the deck comes."""
    table = CARDS.of(battle)
    deck = [table[id] for id in cards(battle, ship) or table]
    return min(deck, key=lambda card: (card.red != red, card.direction != direction))


def course(battle: Battle, ship: Ship, position: Position, planned: CardId) -> Course:
    """What comes of a card. A ship taken aback plays the red one that turns the same way."""
    card, deck = CARDS.of(battle)[planned], DECKS.of(battle)[log_of(battle, ship).deck]
    lie = attitude_on(battle, ship, position.pose.heading)
    aback = lie == ABACK
    if card.red != aback:
        card = plainest(battle, ship, aback, card.direction)
    if aback:
        line = deck.two_sandglasses if position.turns_aback else deck.one_sandglass
    else:
        line = getattr(deck, lie)
    percent = min(max(speed(battle, ship), 0), _FASTEST)
    length = round(round(line * 10) * card.length * percent / 10_000) / 10
    turn = round(min(max(hardest_turn(battle, ship), 0), 180) * card.turn / 100)
    halves = Leg(length / 2, turn), Leg(length / 2, -turn)
    legs = halves if card.sidestep else (Leg(length, turn),)
    return Course(card, legs, lie, position.turns_aback + 1 if aback else 0)


def longest_run(battle: Battle) -> float:
    """No card takes any ship further, in centimetres."""
    lines = (
        (deck.beating, deck.reaching, deck.running, deck.one_sandglass, deck.two_sandglasses)
        for deck in DECKS.of(battle).values()
    )
    line = max(max(map(abs, each)) for each in lines)
    share = max(card.length for card in CARDS.of(battle).values()) / 100
    most = _FASTEST / 100 if speed.is_hooked(battle) or pace.is_hooked(battle) else 1
    return line * share * most + 1  # The 1 is for rounding.


def position_after(
    battle: Battle, ship: Ship, position: Position, planned: Iterable[CardId]
) -> Position:
    """Where some cards lead, if the wind holds and nothing is in the way."""
    for card in planned:
        move = course(battle, ship, position, card)
        position = Position(travel(position.pose, move.legs), move.turns_aback)
    return position
