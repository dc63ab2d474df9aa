"""Words that a ruleset has changed since a release, which stored games keep as they were."""

from collections.abc import Callable
from functools import wraps
from typing import Concatenate, ParamSpec, TypeVar, cast

from orlop._model import Board
from orlop._rules.rulebook import rulebook_of

B = TypeVar("B", bound=Board)
P = ParamSpec("P")
T = TypeVar("T")


def reworded(function: Callable[Concatenate[B, P], T]) -> Callable[Concatenate[B, P], T]:
    """Mark a function of the board that an `Edition` replaces in its `wording`."""

    @wraps(function)
    def as_in_this_game(board: B, /, *given: P.args, **named: P.kwargs) -> T:
        earlier = rulebook_of(board).library.earlier.wording.get(as_in_this_game, function)
        return cast(T, earlier(board, *given, **named))

    return as_in_this_game
