"""The `search` player: Monte Carlo look-ahead, for any ruleset and any house rule.

Each option is tried in imagined games, in which a simpler player, the guide, plays on for every
side. All options get the same dice, and the worse half is dropped after each pass.
"""

import math
from collections.abc import Callable
from functools import partial

from attrs import evolve

from orlop._base import RuleError
from orlop._model import Board, Decision
from orlop._players.players import Player, Seat
from orlop._rules import rulebook_of

SEARCH = "search"
USUAL_BUDGET = 100
MOST_BUDGET = 100_000
_FEWEST_TRIES = 2
_MANY_OPTIONS = 12
"""A decision with fewer options than this uses only a part of the budget."""
_MARGIN_TO_WIN = 0.5
"""The standard errors by which an option must beat the guide's choice."""
_SEEDS = range(2**30)


def searcher(guide: Player, budget: int | None = None) -> Player:
    """The `search` player. Each decision gets `budget` imagined games, divided by its units."""
    return Player(
        f"{SEARCH}:{budget}" if budget else SEARCH,
        f"Tries each option in imagined games. '{SEARCH}:N' imagines N, not {USUAL_BUDGET}.",
        otherwise=partial(_choose, evolve(guide, looks_ahead=False), budget or USUAL_BUDGET),
        looks_ahead=True,
    )


def _choose(guide: Player, budget: int, seat: Seat[Board], decision: Decision) -> object:
    guided = guide.choose(seat, decision)
    if decision.question.routine:
        return guided
    board = seat.board
    budget //= max(1, sum(unit.side == seat.side for unit in board.units.values()))
    options = _worth_trying(seat, decision, guided, budget // (2 * _FEWEST_TRIES))
    if len(options) < 2:
        return guided
    most_each = max(_FEWEST_TRIES, budget // _MANY_OPTIONS)
    first_seed = seat.pick(decision, _SEEDS)
    at_stake = sum(_strength(board, side) for side in board.sides) or 1

    def outcome(index: int, attempt: int) -> float:
        seed = first_seed + attempt
        end = seat.imagine(
            decision, options[index], guide, rounds=rulebook_of(board).ruleset.horizon, seed=seed
        )
        return _lead(end, seat.side) / at_stake + _win_or_loss(end, seat.side)

    try:
        return options[_best(len(options), min(budget, most_each * len(options)), budget, outcome)]
    except RuleError:
        return guided  # A rule cannot go on without a secret that this side does not know.


def _worth_trying(seat: Seat[Board], decision: Decision, guided: object, most: int) -> list[object]:
    """The guide's choice, then one of each family of options, thinned at random to `most`."""
    if most < 2:
        return [guided]
    others: dict[object, object] = {}
    for index, option in enumerate(decision.options):
        preview = decision.preview(seat.board, option)
        if not preview.futile:
            others.setdefault(preview.family or index, option)
    options = [option for option in others.values() if option != guided]
    while len(options) >= most:
        options.remove(seat.pick(decision, options))
    return [guided, *options]


def _best(count: int, aim: int, left: int, outcome: Callable[[int, int], float]) -> int:
    """Successive halving, with option 0 to beat. It imagines about `aim` games, at most `left`."""
    results: dict[int, list[float]] = {index: [] for index in range(count)}
    passes = math.ceil(math.log2(count))
    for _ in range(passes):
        tries = max(_FEWEST_TRIES, aim // (passes * len(results)))
        tries = min(tries, left // len(results))
        left -= tries * len(results)
        for index, found in results.items():
            found += [outcome(index, attempt) for attempt in range(len(found), len(found) + tries)]
        ranked = sorted(results, key=lambda index: -sum(results[index]))
        results = {index: results[index] for index in (*ranked[: (len(ranked) + 1) // 2], 0)}
    best = next(iter(results))
    gains = [one - other for one, other in zip(results[best], results[0], strict=True)]
    gain = _mean(gains)
    error = math.sqrt(_mean([(each - gain) ** 2 for each in gains]) / (len(gains) - 1))
    return best if gain > _MARGIN_TO_WIN * error else 0


def _mean(numbers: list[float]) -> float:
    """The mean. Importing `statistics` for it would slow the start of every command."""
    return math.fsum(numbers) / len(numbers)


def _strength(board: Board, side: str) -> float:
    """A side's strength, as its ruleset reckons it, or else by how full its units' gauges are."""
    ruleset = rulebook_of(board).ruleset
    if ruleset.standing:
        return ruleset.standing(board, side)
    cards = ruleset.draw(board, lambda unit: unit.side == side).cards
    return sum(
        _mean([gauge.now / gauge.full for gauge in card.gauges if gauge.full] or [1])
        for card in cards
        if card.active and card.side == side
    )


def _lead(board: Board, side: str) -> float:
    worth = {each: board.score[each] + _strength(board, each) for each in board.sides}
    return worth.pop(side) - max(worth.values(), default=0)


def _win_or_loss(board: Board, side: str) -> int:
    winner = board.result and board.result.winner
    return 0 if winner is None else 1 if winner == side else -1
