"""The game's numbers and shorthand in plain words, and the words that rules can add for players."""

from orlop.geometry import hexes
from orlop.geometry.hexes import Hex
from orlop.kit import Side, counted, listing
from orlop_rulesets.flying_colors.catalogues import CARDS, Card
from orlop_rulesets.flying_colors.model import Battle, CardId, Ship
from orlop_rulesets.flying_colors.vocabulary import vocabulary

COMPASS = ("north", "north-east", "south-east", "south", "south-west", "north-west")
"""By heading. North is up the map."""
RATE_NAMES = {
    "T": "small craft (rate T)",
    "G": "gun brig (rate G)",
    "6": "sixth rate",
    "5": "fifth rate",
    "4": "fourth rate",
    "3": "third rate",
    "2": "second rate",
    "1": "first rate",
    "(1)": "heavy first rate",
}
PARTS = {"H": "hull", "R": "rigging", "M": "marine"}
"""What each letter of a result hits."""


@vocabulary.query
def compass_point(battle: Battle, heading: int) -> str:
    """A heading in words, such as "north-east". North is up the map."""
    return COMPASS[hexes.turned(heading, 0) - 1]


@vocabulary.procedure
def special_goal(battle: Battle, side: Side) -> str:
    """For players: a side's own way to win this battle, in a few sentences, if it has one."""
    return ""


@vocabulary.value
def cards_in_hand(battle: Battle, side: Side) -> list[CardId]:
    """For players: the cards that a side holds, which only that side is shown."""
    return []


@vocabulary.value
def card_in_force(battle: Battle, ship: Ship) -> CardId | None:
    """For players: the card that steers a ship, which every side is shown."""
    return None


@vocabulary.value
def card_effect(battle: Battle, card: CardId) -> str:
    """For players: what a card does."""
    row = CARDS.of(battle)[card]
    return card_steering(battle, card) + " Or it loads double shot." * row.double_shot


vocabulary.field(card_effect)


def card_steering(battle: Battle, card: str) -> str:
    """What a card does to the ships that it activates."""
    row = CARDS.of(battle)[card]
    points = f"{row.speed:+d} movement point{'s' * (abs(row.speed) != 1)}"
    effects = [points] * bool(row.speed) + [f"{row.gunnery:+d} on rolls to hit"] * bool(row.gunnery)
    sentence = "; ".join([*effects, _turn_allowed(row)])
    return f"{sentence[0].upper()}{sentence[1:]}."


def _turn_allowed(card: Card) -> str:
    if card.turn == "forward":
        return "no turning"
    way = "either way" if card.turn == "either" else f"to {card.turn}"
    return f"first turn {way}" + f", after {counted(card.delay, 'point')}" * bool(card.delay)


def card_named(battle: Battle, card: str) -> str:
    row = CARDS.of(battle)[card]
    return f"{row.title} ({row.number})"


def hex_told(hex: Hex) -> str:
    column, row = hexes.position(hex)
    return f"Hex {hex} is in column {column} and row {row}."


def heading_told(heading: int) -> str:
    return (
        f"Headings run clockwise from 1, up the map, to 6. So {heading} is {COMPASS[heading - 1]}."
    )


def hits_listed(hits: tuple[int, int, int]) -> list[str]:
    """Hull, rigging and marine hits, leaving out those of which there are none."""
    return [counted(n, f"{part} hit") for part, n in zip(PARTS.values(), hits, strict=True) if n]


def result_told(result: str, hits: tuple[int, int, int]) -> str:
    """What an entry of the results tables means, given the hits that it counts."""
    return listing(hits_listed(hits) + ["a chance of fire"] * ("f" in result)) or "a miss"
