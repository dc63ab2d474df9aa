"""What things are called on cards and in questions."""

from collections.abc import Sequence
from operator import attrgetter
from statistics import fmean

from orlop.kit import counted, reworded
from orlop_rulesets.age_of_sail.open_table import compass_point
from orlop_rulesets.sails_of_glory.catalogues import ARCS, CARDS, POOLS, TOKENS, Shot, Token
from orlop_rulesets.sails_of_glory.model import Battle, CardId, PoolId, Ship, TokenId

_SYMBOLS = attrgetter("hull", "crew", "sails")


@reworded
def wind(battle: Battle) -> str:
    return f"wind from the {compass_point(battle.wind)} ({battle.wind}\u00b0)"


@reworded
def firepower(battle: Battle, by_arc: Sequence[int]) -> str:
    arcs = zip(ARCS.of(battle).values(), by_arc, strict=True)
    return "firepower " + ", ".join([f"{power} {arc.title}" for arc, power in arcs])


@reworded
def ask_for_token(
    battle: Battle, ship: Ship, pool: PoolId, left: Sequence[TokenId], place: tuple[int, int]
) -> int:
    """Draw one of these tokens, counting from 1. One who holds the real ones names it.

    `place` is which of her tokens it is, and how many she draws.
    """
    table, thing = TOKENS.of(battle), f"token from pool {POOLS.of(battle)[pool].title}"
    if battle.logging and place[1] > 1:
        thing += " ({} of {})".format(*place)
    return battle.draw(ship, "damage", len(left), lambda n: token_name(table[left[n - 1]]), thing)


def token_name(token: Token) -> str:
    symbols = [f"{token.crew} crew"] * bool(token.crew)
    symbols += [counted(token.sails, "sail")] * bool(token.sails)
    return ", ".join([f"{token.hull} damage", *symbols])


def cards_in_order(battle: Battle, plan: Sequence[CardId]) -> str:
    return ", then ".join(CARDS.of(battle)[card].caption for card in plan)


def worth_of(battle: Battle, shot: Shot) -> str:
    """What a token from each of its pools does on average, when the pool is full."""
    sentences = []
    for pool in dict.fromkeys(filter(None, (shot.short_pool, shot.pool))):
        rows = [row for row in TOKENS.of(battle).values() if row.pool == pool]
        if tokens := [row for row in rows for _ in range(row.copies)]:
            harm = about(*map(fmean, zip(*map(_SYMBOLS, tokens), strict=True)))
            sentences.append(f"A token from pool {POOLS.of(battle)[pool].title} does {harm}.")
    return " ".join(sentences)


def about(hull: float, crew: float, sails: float) -> str:
    parts = {"hull damage": hull, "crew": crew, "sails": sails}
    told = ", ".join(f"{average:.1f} {part}" for part, average in parts.items() if average)
    return f"about {told}" if told else "no damage"
