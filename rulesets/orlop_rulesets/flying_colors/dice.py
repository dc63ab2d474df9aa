"""The game's die, its deck of cards, and blind draws."""

from orlop.kit import RuleFault
from orlop_rulesets.flying_colors.catalogues import CARDS
from orlop_rulesets.flying_colors.model import Battle, CardId, Ship
from orlop_rulesets.flying_colors.vocabulary import vocabulary

FACES = range(10)


@vocabulary.procedure
def d10(battle: Battle, ship: Ship | None, stream: str) -> int:
    """Roll the game's die, which reads from 0 to 9."""
    return battle.roll(ship, stream, 10)[0] % 10


@vocabulary.effect
def draw_lot(battle: Battle, among: int) -> int:
    """A number from 1 to this, drawn blind, as for a card. Nobody rolls a real die for it."""
    if among < 1:
        raise RuleFault("draws a lot from among nothing")
    return battle.draw_lot("draw", among)


@vocabulary.field
def every_card(battle: Battle) -> list[CardId]:
    """The deck, with each card as often as it has copies."""
    return [card.id for card in CARDS.of(battle).values() for _ in range(card.copies)]
