"""The cards that set the order of play. One is turned in each round."""

from orlop.kit import Side
from orlop_rulesets.form_line_of_battle.catalogues import figure
from orlop_rulesets.form_line_of_battle.model import Battle
from orlop_rulesets.form_line_of_battle.vocabulary import vocabulary


@vocabulary.value
def movement_cards(battle: Battle, side: Side) -> int:
    """The cards that a side has in the deck."""
    return figure(battle, "cards-a-side")


@vocabulary.value
def command_cards(battle: Battle) -> int:
    """The command cards in the deck, of which there is at least one."""
    return figure(battle, "command-cards")


def full_deck(battle: Battle) -> tuple[str | None, ...]:
    moves = [side for side in battle.sides for _ in range(movement_cards(battle, side))]
    return (*moves, *[None] * max(1, command_cards(battle)))


def _name(card: str | None) -> str:
    return f"{card.title()} card" if card else "command card"


@vocabulary.procedure
def draw_card(battle: Battle) -> Side | None:
    """Take a card from the deck, which is made up again when it runs out."""
    deck = list(battle.deck or full_deck(battle))
    drawn = battle.draw(None, "card", len(deck), lambda number: _name(deck[number - 1]), "card")
    card = deck.pop(drawn - 1)
    battle.deck = tuple(deck)
    return card


def card_phase(battle: Battle) -> None:
    """A side's card makes it the phasing side. The command card is for both."""
    if battle.stacked:
        battle.phasing, battle.stacked = battle.stacked[0], battle.stacked[1:]
    else:
        battle.phasing = draw_card(battle)
    for ship in battle.units.values():
        ship.fired, ship.boarded = (), False
    battle.say("The {card} is turned.", card=_name(battle.phasing))
