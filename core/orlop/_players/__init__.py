"""Computer players that work in any ruleset.

What a `Player` is and what its `Seat` shows it, imagined games for looking ahead, how a player
weighs the choices that a house rule adds and follows its advice, the `random` and `search` players,
and exact odds.
"""

from orlop._players.fitting import fitted, unfitted
from orlop._players.odds import every_outcome, mapped, summed
from orlop._players.players import (
    HUMAN,
    RANDOM,
    TAKES_DEFAULTS,
    Player,
    Seat,
    Tactic,
    best_of,
    pooled,
)
from orlop._players.remembering import remembered
from orlop._players.search import MOST_BUDGET, SEARCH, searcher

__all__ = [
    "HUMAN",
    "MOST_BUDGET",
    "RANDOM",
    "SEARCH",
    "TAKES_DEFAULTS",
    "Player",
    "Seat",
    "Tactic",
    "best_of",
    "every_outcome",
    "fitted",
    "mapped",
    "pooled",
    "remembered",
    "searcher",
    "summed",
    "unfitted",
]
