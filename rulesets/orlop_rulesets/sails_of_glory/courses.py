"""The maneuver decks, and where a card takes a ship."""

from collections.abc import Iterable, Mapping
from functools import cache, lru_cache
from typing import NamedTuple

from orlop.geometry.open_table.courses import Leg, travel
from orlop.geometry.open_table.plane import Pose
from orlop.kit import Rulebook
from orlop_rulesets.age_of_sail import pace
from orlop_rulesets.sails_of_glory.catalogues import CARDS, DECKS, Card, Deck, log_of
from orlop_rulesets.sails_of_glory.model import ABACK, Attitude, Battle, CardId, DeckId, Ship
from orlop_rulesets.sails_of_glory.rigging import speed_lost
from orlop_rulesets.sails_of_glory.vocabulary import vocabulary
from orlop_rulesets.sails_of_glory.wind import attitude_on

_FASTEST = 1_000
"""A limit on `speed`, since a move is checked centimetre by centimetre."""
_SPEED_A_STEP = 20

Way = tuple[int, int]
"""A ship's `speed` and her `hardest_turn`, each within its limits."""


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
    return list(pack_of(battle, ship).cards)


class Pack:
    """One deck's cards, and what comes of them. It is worked out once for a rulebook."""

    def __init__(self, deck: Deck, table: Mapping[CardId, Card]) -> None:
        self._deck, self.table = deck, table
        self.cards = {
            id: card for id, card in table.items() if not card.decks or deck.id in card.decks
        }
        white = [card for card in self.cards.values() if not card.red]
        white.sort(key=lambda card: (card.turn, card.turn * -card.length))
        self.white = tuple(card.id for card in white)
        """Those that are not red, from port to starboard."""
        self.by_tightness = [
            [card.id for card in sorted(white, key=lambda card: (hand * card.turn, card.length))]
            for hand in (1, -1)
        ]
        """The same from the tightest turn to port, and from the tightest to starboard."""
        self.plainest = cache(self._plainest)
        self.course = lru_cache(maxsize=2048)(self._course)

    def _plainest(self, red: bool, direction: str) -> Card:
        cards = (self.cards or self.table).values()
        return min(cards, key=lambda card: (card.red != red, card.direction != direction))

    def _course(self, planned: CardId, lie: Attitude, turns_aback: int, way: Way) -> Course:
        card, deck, aback = self.table[planned], self._deck, lie == ABACK
        if card.red != aback:
            card = self.plainest(aback, card.direction)
        if aback:
            line = deck.two_sandglasses if turns_aback else deck.one_sandglass
        else:
            line = getattr(deck, lie)
        percent, hardest = way
        length = round(round(line * 10) * card.length * percent / 10_000) / 10
        turn = round(hardest * card.turn / 100)
        halves = Leg(length / 2, turn), Leg(length / 2, -turn)
        legs = halves if card.sidestep else (Leg(length, turn),)
        return Course(card, legs, lie, turns_aback + 1 if aback else 0)


def _packs(rules: Rulebook) -> dict[DeckId, Pack]:
    return {id: Pack(deck, CARDS.under(rules)) for id, deck in DECKS.under(rules).items()}


def pack_of(battle: Battle, ship: Ship) -> Pack:
    return battle.rules.derive(_packs)[log_of(battle, ship).deck]


def way_of(battle: Battle, ship: Ship) -> Way:
    percent = min(max(speed(battle, ship), 0), _FASTEST)
    return percent, min(max(hardest_turn(battle, ship), 0), 180)


def plainest(battle: Battle, ship: Ship, red: bool, direction: str = "straight") -> Card:
    """The first card in her deck of a colour and a direction, or as near as the deck comes."""
    return pack_of(battle, ship).plainest(red, direction)


def course(battle: Battle, ship: Ship, position: Position, planned: CardId) -> Course:
    """What comes of a card. A ship taken aback plays the red one that turns the same way."""
    lie = attitude_on(battle, ship, position.pose.heading)
    return pack_of(battle, ship).course(planned, lie, position.turns_aback, way_of(battle, ship))


def longest_run(battle: Battle) -> float:
    """No card takes any ship further, in centimetres."""
    most = _FASTEST / 100 if speed.is_hooked(battle) or pace.is_hooked(battle) else 1
    return battle.rules.derive(_longest_line) * most + 1  # The 1 is for rounding.


def _longest_line(rules: Rulebook) -> float:
    lines = (
        (deck.beating, deck.reaching, deck.running, deck.one_sandglass, deck.two_sandglasses)
        for deck in DECKS.under(rules).values()
    )
    line = max(max(map(abs, each)) for each in lines)
    return line * (max(card.length for card in CARDS.under(rules).values()) / 100)


def position_after(
    battle: Battle, ship: Ship, position: Position, planned: Iterable[CardId]
) -> Position:
    """Where some cards lead, if the wind holds and nothing is in the way."""
    for card in planned:
        move = course(battle, ship, position, card)
        position = Position(travel(position.pose, move.legs), move.turns_aback)
    return position
