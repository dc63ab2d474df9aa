"""How much a rule may do, and naming the rules that do more."""

import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from orlop.board import Board
from orlop.errors import Location, OrlopError, RuleError, listing

MOST_DICE = 1_000
MOST_SIDES = 1_000
MOST_UNITS = 2_000
LARGEST_TABLE = 5_000
LONGEST_GAME = 10_000
MOST_ARRIVALS = 100
LARGEST_NUMBER = 1_000_000_000
WORK_PER_DIE = 10

LOCATOR = "__orlop_locate__"
"""A global in compiled rules: a function from a line of their code to a rule id and a location."""


class Foul(Exception):
    """Something that a rule must not do. The message follows the rule's name."""


def make_room(board: Board, arrivals: int) -> None:
    """Check that a rule may add a unit, when this many have joined in play already."""
    if len(board.units) >= MOST_UNITS or arrivals >= MOST_ARRIVALS:
        raise Foul(
            f"brings in too many: {MOST_ARRIVALS} can join in play, up to {MOST_UNITS:,} in all"
        )


def budget_for(opening: Board) -> int:
    """The work that rules may do in one step. An honest rule may look at every pair of units."""
    return 3_000_000 + 2_000 * len(opening.units) ** 2


@contextmanager
def blaming_rules(board: Board) -> Iterator[None]:
    """Turn what goes wrong inside a rule into an error that names it."""
    try:
        yield
    except OrlopError:
        raise
    except Exception as error:
        chain = list(_rules_running(board, error))
        compiled = any(where for _, where in chain)
        if isinstance(error, RecursionError) and chain:
            fault = "never stops: each time it runs, it is set off again"
        elif isinstance(error, Foul):
            fault = str(error)
        elif compiled and isinstance(error, ZeroDivisionError):
            fault = "divides by zero"
        else:
            raise  # A bug in Python code, whose author needs the traceback.
        raise _accusation(board, chain, fault) from None


def _accusation(board: Board, chain: list[tuple[str, Location | None]], fault: str) -> RuleError:
    if not chain:
        suspects = listing(f"'{rule.id}'" for rule in board.rules.in_force)
        return RuleError(f"Play {fault}, under the rules {suspects}.")
    rule, where = chain[-1]
    names = list(dict.fromkeys(name for name, _ in chain))
    if len(names) == 1:
        return RuleError(f"The rule '{rule}' {fault}.", where)
    return RuleError(f"The rule '{rule}' {fault}. The chain is {' > '.join(names)}.", where)


def _rules_running(board: Board, error: Exception) -> Iterator[tuple[str, Location | None]]:
    for frame, line in traceback.walk_tb(error.__traceback__):
        locate: Callable[[int], tuple[str, Location]] | None = frame.f_globals.get(LOCATOR)
        if locate:
            yield locate(line)
        elif rule := board.rules.authors.get(frame.f_code):
            yield rule, None
