"""The game's die, its deck of cards, and blind draws."""

from orlop.kit import RuleFault, Side
from orlop_rulesets.flying_colors.catalogues import CARDS
from orlop_rulesets.flying_colors.model import Battle, CardId, Ship
from orlop_rulesets.flying_colors.vocabulary import vocabulary
from orlop_rulesets.flying_colors.wording import card_named

FACES = range(10)


@vocabulary.procedure
def d10(battle: Battle, ship: Ship | None, stream: str) -> int:
    """Roll the game's die, which reads from 0 to 9."""
    return battle.roll(ship, stream, 10)[0] % 10


def chance_of_at_most(limit: int) -> float:
    return sum(face <= limit for face in FACES) / len(FACES)


@vocabulary.effect
def draw_lot(battle: Battle, among: int) -> int:
    """A number from 1 to this, drawn blind. Nobody rolls a real die for it."""
    if among < 1:
        raise RuleFault("draws a lot from among nothing")
    return battle.draw_lot("draw", among)


@vocabulary.effect
def draw_card(battle: Battle, side: Side, deck: list[CardId]) -> CardId:
    """One of these cards, drawn blind for a side. A player with the real deck is asked which."""
    if not deck:
        raise RuleFault("draws a card from an empty deck")
    drawn = battle.draw(side, "draw", len(deck), lambda n: card_named(battle, deck[n - 1]), "card")
    return deck[drawn - 1]


@vocabulary.field
def every_card(battle: Battle) -> list[CardId]:
    """The deck, with each card as often as it has copies."""
    return [card.id for card in CARDS.of(battle).values() for _ in range(card.copies)]
