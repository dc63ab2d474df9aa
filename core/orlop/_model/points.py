"""Extension points: the functions of a ruleset that rules can change or react to."""

import inspect
from collections.abc import Callable, Collection
from functools import update_wrapper
from typing import ParamSpec, Protocol, TypeVar, cast

P = ParamSpec("P")
R_co = TypeVar("R_co", covariant=True)


class _KnowsHooks(Protocol):
    @property
    def hooked(self) -> Collection[str]: ...


class Point(Protocol[P, R_co]):
    """Called with a board, it runs as the rules of that board's game have composed it."""

    __name__: str
    """Its word in the vocabulary."""

    def __call__(self, *args: P.args, **kwargs: P.kwargs) -> R_co: ...

    def is_hooked(self, game: _KnowsHooks, /) -> bool:
        """Whether any rule changes it or reacts to it, on this board or in this rulebook."""


def point(name: str, base: Callable[P, R_co]) -> Point[P, R_co]:
    """Make the point called `name`. With no rule on it, it does what `base` does."""
    parameters = list(inspect.signature(base).parameters)
    listed = ", ".join(parameters)
    namespace: dict[str, Callable[P, R_co]] = {}
    # Written out as source, because passing *args would double the cost of every call.
    exec(f"def run({listed}): return {parameters[0]}.hooks[{name!r}]({listed})", namespace)
    run = cast(Point[P, R_co], update_wrapper(namespace["run"], base))
    run.__name__ = name
    vars(run)["is_hooked"] = lambda game: name in game.hooked
    return run
