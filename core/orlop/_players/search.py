"""The `search` player: Monte Carlo look-ahead, for any ruleset and any house rule.

Each option is tried in imagined games, in which a simpler player, the guide, plays on for every
side. All options get the same dice, and the worse half is dropped after each pass.
"""

import math
from collections.abc import Callable
from functools import partial

from attrs import evolve

from orlop._base import Option, RuleError
from orlop._model import Board, Decision
from orlop._players.advice import advice_on
from orlop._players.fitting import fitted
from orlop._players.imagination import SEEDS
from orlop._players.narrowing import choice_among
from orlop._players.outlook import Outlook, mean, standard_error
from orlop._players.players import Player, Seat
from orlop._players.situations import Situation
from orlop._players.stand_ins import StandIn
from orlop._rules import rulebook_of

SEARCH = "search"
USUAL_BUDGET = 100
MOST_BUDGET = 100_000
_FEWEST_TRIES = 2
_SHARE_FOR_ONE = 6
"""No option is tried more often than the budget divided by this."""
_MANY_UNITS = 8
"""A game with more units than this imagines fewer games in proportion, to take no longer."""
_ENEMIES_IN_FOCUS = 2
_VICTORY = 0.25
_MARGIN_TO_WIN = 1.2
"""The standard errors by which an option must beat the guide's choice."""


def searcher(guide: Player, budget: int | None = None) -> Player:
    """The `search` player. Each decision gets `budget` imagined games, or fewer in a big game."""
    return Player(
        f"{SEARCH}:{budget}" if budget else SEARCH,
        f"Tries each option in imagined games. '{SEARCH}:N' imagines N, not {USUAL_BUDGET}.",
        otherwise=partial(_choose, evolve(guide, looks_ahead=False), budget or USUAL_BUDGET),
        looks_ahead=True,
    )


def _choose(guide: Player, budget: int, seat: Seat[Board], decision: Decision) -> Option:
    guide = fitted(guide, rulebook_of(seat.board))
    guided = guide.choose(seat, decision)
    if decision.question.routine:
        return guided
    board = seat.board
    budget = budget * _MANY_UNITS // max(len(board.units), _MANY_UNITS)
    options = _worth_trying(guide, seat, decision, guided, _most_options(budget))
    if len(options) < 2:
        return guided
    first_seed = seat.pick(decision, SEEDS)
    outlook = Outlook(board, seat.side, _VICTORY)
    nearest = [enemy.id for enemy in Situation(seat._umpire, decision).enemies[:_ENEMIES_IN_FOCUS]]
    in_focus = [decision.unit, *nearest] if decision.unit else []
    fresh: tuple[Player, dict[tuple[int, int], float]] = StandIn(guide, in_focus).player, {}
    stand_in, outcomes = seat._kept_through_pauses(fresh)
    rounds = rulebook_of(board).ruleset.horizon

    def outcome(index: int, attempt: int) -> float:
        if (index, attempt) not in outcomes:
            seed = first_seed + attempt
            end = seat.imagine(decision, options[index], stand_in, rounds=rounds, seed=seed)
            advantage = outlook.advantage(end, *in_focus[:2]) if in_focus[1:] else 0
            outcomes[index, attempt] = outlook(end) + advantage
        return outcomes[index, attempt]

    try:
        return options[_best(len(options), budget, outcome)]
    except RuleError:
        return guided  # A rule cannot go on without a secret that this side does not know.


def _most_options(budget: int) -> int:
    """More games go partly on more options, and partly on trying each more often."""
    return min(budget // (2 * _FEWEST_TRIES), math.isqrt(budget))


def _worth_trying(
    guide: Player, seat: Seat[Board], decision: Decision, guided: Option, most: int
) -> list[Option]:
    """The guide's choice and its next few, taking one of each family of options.

    Where the guide cannot say what it likes next best, they are picked at random.
    """
    if most < 2:
        return [guided]
    by_family: dict[object, Option] = {}
    allowed = filter(advice_on(seat.board, decision).allows, decision.options)
    for index, option in enumerate(allowed):
        preview = decision.preview(seat.board, option)
        if not preview.futile:
            by_family.setdefault(preview.family or index, option)
    chosen, left = [guided], [option for option in by_family.values() if option != guided]
    if len(left) < most:
        return chosen + left
    while len(chosen) < most:
        chosen += choice_among(guide.choose, seat, decision, left) or [seat.pick(decision, left)]
        left.remove(chosen[-1])
    return chosen


def _best(count: int, budget: int, outcome: Callable[[int, int], float]) -> int:
    """Successive halving among the rivals of option 0, which they have to beat."""
    guided: list[float] = []
    gains: dict[int, list[float]] = {index: [] for index in range(1, count)}
    most_tries = max(_FEWEST_TRIES, budget // _SHARE_FOR_ONE)
    while more := min(
        max(_FEWEST_TRIES, len(guided)), budget // (len(gains) + 1), most_tries - len(guided)
    ):
        budget -= more * (len(gains) + 1)
        for attempt in range(len(guided), len(guided) + more):
            guided.append(outcome(0, attempt))
            for index, found in gains.items():
                found.append(outcome(index, attempt) - guided[-1])
        hopeful = [index for index, found in gains.items() if max(found) > 0]
        if not hopeful:
            return 0
        hopeful.sort(key=lambda index: -sum(gains[index]))
        gains = {index: gains[index] for index in hopeful[: len(gains) // 2 + 1]}
    best, found = next(iter(gains.items()))
    return best if mean(found) > _MARGIN_TO_WIN * standard_error(found) else 0
