"""What a ruleset's or a rule's own tests can use: the conformance checks, and case files."""

import os
from collections.abc import Callable
from pathlib import Path

from attrs import field, frozen

from orlop._formats import Setup, read_cases, run_case
from orlop._registry import Registry, installed
from orlop.testing import checks, secrecy
from orlop.testing.checks import unexplained_numbers
from orlop.testing.transcripts import transcript
from orlop.testing.walking import Nonconformance

__all__ = ["CHECKS", "Case", "Nonconformance", "cases", "transcript", "unexplained_numbers"]

CHECKS: tuple[Callable[[Setup, int], None], ...] = (
    checks.the_game_ends,
    checks.decisions_can_be_answered,
    checks.clones_are_equal,
    checks.saves_are_equal,
    checks.rejected_orders_change_nothing,
    checks.explanations_add_up,
    checks.the_game_can_be_imagined,
    secrecy.secrets_are_kept,
)
"""Each plays a prepared scenario from a seed, and raises `Nonconformance` at the first fault."""


@frozen
class Case:
    """A worked case. Its `str` is its file and name, which suits a test's id."""

    name: str
    _faults: Callable[[], str] = field(repr=False)

    def __str__(self) -> str:
        return self.name

    def check(self) -> None:
        """Play it, and raise `Nonconformance` unless it turns out as expected."""
        if message := self._faults():
            raise Nonconformance(message)


def cases(
    path: str | os.PathLike[str], *, registry: Registry | None = None, game: str | None = None
) -> list[Case]:
    """The cases in a case file, the examples in a rule file, or all of both under a folder.

    One that is written for a family is a case for each member, or only for the `game` named.
    """
    path, plugins = Path(path), registry or installed()
    only = plugins.ruleset(game) if game else None
    files = (
        sorted([*path.rglob("*.cases.yaml"), *path.rglob("*.rules")]) if path.is_dir() else [path]
    )
    return [
        Case(f"{file.name}: {case.name}", lambda case=case: run_case(case, plugins).message)  # type: ignore[misc]
        for file in files
        for case in read_cases(file, plugins)
        if not (only and case.staged) or case.staged.game is only
    ]
