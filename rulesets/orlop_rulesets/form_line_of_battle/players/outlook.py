"""What the cards to come are likely to bring a ship, from each place where she could stop.

The next card is played out in full, for both sides, and the charts stand for those after it.
"""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from orlop.geometry.open_table.plane import Pose
from orlop_rulesets.form_line_of_battle.cards import full_deck
from orlop_rulesets.form_line_of_battle.model import Battle, Ship
from orlop_rulesets.form_line_of_battle.players import charts
from orlop_rulesets.form_line_of_battle.players.estimates import Guns
from orlop_rulesets.form_line_of_battle.players.handling import (
    THROWS,
    handling_of,
    nearest_heading,
)

_LATER_CARDS = 0.9
"""How much the cards after the next one count."""


class Combatant:
    """A ship as the charts know her, when she fights one enemy."""

    def __init__(self, battle: Battle, ship: Ship, guns: Guns, weight: float) -> None:
        handling = handling_of(battle, ship)
        self.ship = ship
        self.moves = charts.moves_of(handling)
        self.broadsides = charts.broadsides(guns.field)
        self.prospects = charts.prospects(guns.field, handling)
        harm = guns.harm_with(0) + guns.harm_with(2)
        self.scale = weight * harm / (charts.worth_of(0) + charts.worth_of(2))
        """From the charts' entries to points of rating."""


def outlook(battle: Battle, we: Combatant, they: Combatant, ends: Sequence[Pose]) -> list[float]:
    """The harm that we may expect to do, less what we may expect to suffer, from each end."""
    places = np.array([complex(*end.at) for end in ends])[:, None, None]
    offsets = (complex(*they.ship.at) - places) * charts.squares_per_centimetre(-battle.wind % 360)
    ours = np.array([nearest_heading(end.heading - battle.wind) for end in ends])
    theirs = nearest_heading(they.ship.heading - battle.wind)
    our_cards, their_cards = _cards_left(battle, we.ship.side)
    total = np.zeros((len(ends), len(THROWS)))
    if our_cards:
        after = charts.entries(offsets - we.moves.shifts[ours], we.moves.headings[ours], theirs)
        again = _chance(battle, we.ship.side, our_cards - 1, their_cards)
        total += our_cards * _best_card(we, they, *after, again)
    if their_cards:
        shifts, headings = they.moves.shifts[theirs], they.moves.headings[theirs]
        after = charts.entries(-shifts - offsets, headings, ours[:, None, None])
        again = _chance(battle, they.ship.side, their_cards - 1, our_cards)
        total -= their_cards * _best_card(they, we, *after, again)
    merits: list[float] = (
        total.sum(axis=1) / (len(THROWS) * max(1, our_cards + their_cards))
    ).tolist()
    return merits


def _best_card(
    mover: Combatant, other: Combatant, own: charts.Whole, others: charts.Whole, again: float
) -> NDArray[np.float64]:
    """The most that the mover gains after each throw, if `again` is her chance of another card."""
    later = _LATER_CARDS / len(THROWS)
    gains = mover.scale * mover.broadsides.take(own)
    if again > 0:
        gains += later * again * mover.scale * mover.prospects.take(own)
    if again < 1:
        gains -= later * (1 - again) * other.scale * other.prospects.take(others)
    best: NDArray[np.float64] = gains.max(axis=2)
    return best


def _cards_left(
    battle: Battle, side: str, deck: Sequence[str | None] | None = None
) -> tuple[int, int]:
    """A side's movement cards and the enemy's, in the deck that the next will come from."""
    cards = list(filter(None, battle.deck if deck is None else deck)) or list(
        filter(None, full_deck(battle))
    )
    return cards.count(side), len(cards) - cards.count(side)


def _chance(battle: Battle, side: str, own: int, others: int) -> float:
    """That the next movement card is a side's, with so many left."""
    if not own + others:
        own, others = _cards_left(battle, side, ())
    return own / max(1, own + others)
