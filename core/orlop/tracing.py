"""Watching rules at work: which fired, and what each changed."""

from collections.abc import Callable, Iterator
from typing import Any

from attrs import evolve, frozen

from orlop.board import Board, Unit
from orlop.decisions import label
from orlop.log import in_words
from orlop.parts import Ban, Exemption, Handler, Modifier, Part, PhaseChange, Replacement, Wrapper
from orlop.plain_data import to_json


@frozen
class Firing:
    rule: str
    where: str
    text: str

    def __str__(self) -> str:
        return f"{self.rule}{f' ({self.where})' if self.where else ''}: {self.text}"


def traced(part: Part) -> Part:
    """The same part, noting in the umpire's `firings` each time that it does something."""
    if isinstance(part, Modifier | Ban | Exemption):
        return evolve(part, function=_pure(part))
    if isinstance(part, Handler):
        return evolve(part, function=_impure(part, part.function, part.point))
    if isinstance(part, PhaseChange) and part.function:
        return evolve(part, function=_impure(part, part.function, f"phase {part.phase}"))
    return part


def _note(board: Board, part: Part, text: str) -> None:
    board.umpire.firings.append(Firing(part.rule, part.where.brief if part.where else "", text))


def _pure(part: Modifier | Ban | Exemption) -> Callable[..., Any]:
    def spy(board: Board, *given: Any) -> Any:
        result = part.function(board, *given)
        if isinstance(part, Modifier) and result is not None:
            change = f"{part.operation} {in_words(result)} (it was {in_words(given[0])})"
            _note(board, part, f"{_call(part.point, given[1:])}: {change}")
        elif isinstance(part, Ban) and result is not None:
            _note(board, part, f"forbids {_call(part.point, given)}: {result}")
        elif isinstance(part, Exemption) and result:
            _note(board, part, f"allows {_call(part.point, given)} despite {part.despite}")
        return result

    return spy


def _impure(part: Part, function: Callable[..., Any], point: str) -> Callable[..., Any]:
    def spy(board: Board, *given: Any) -> Any:
        before = _facts(board)
        changes: list[str] = []
        proceeded: list[tuple[tuple[Any, ...], Any]] = []
        arguments = given[1:] if isinstance(part, Wrapper) else given

        def proceed(board: Board, *passed: Any) -> Any:
            # What the wrapped procedure does is not this rule's doing.
            nonlocal before
            changes.extend(_differences(before, _facts(board)))
            proceeded.append((passed, given[0](board, *passed)))
            before = _facts(board)
            return proceeded[-1][1]

        result = (
            function(board, proceed, *arguments)
            if arguments is not given
            else function(board, *given)
        )
        changes.extend(_differences(before, _facts(board)))
        if isinstance(part, Replacement | Wrapper) and proceeded != [(arguments, result)]:
            changes.insert(
                0, "does it differently" if result is None else f"gives {in_words(result)}"
            )
        if changes:
            _note(board, part, f"{_call(point, arguments)}: {'; '.join(changes)}")
        return result

    return spy


def _call(point: str, given: tuple[Any, ...]) -> str:
    return f"{point}({', '.join(map(in_words, given))})" if given else point


def _facts(board: Board) -> dict[str, Any]:
    """The whole state, flat, under the names that an author would use."""
    data = to_json(board)
    units: dict[str, Unit] = board.units
    owners = {"": data} | {f"{units[id].name}.": unit for id, unit in data.pop("units").items()}
    owners |= {
        f"{side or 'game'}'s secret ": dict(kept) for side, kept in board.umpire.secrets.items()
    }
    owners["game's secret "].pop("timers", None)
    facts = {}
    for prefix, owner in owners.items():
        for name, value in (owner.pop("state", {}) | owner).items():
            facts[prefix + name.split(".", 1)[-1]] = value
    return facts


def _differences(before: dict[str, Any], after: dict[str, Any]) -> Iterator[str]:
    for name in before | after:
        if before.get(name) != after.get(name):
            if name not in after:
                yield f"{name} is as it began"
            elif name not in before:
                yield f"{name} is now {label(after[name])}"
            else:
                old, new = (label(facts[name]) or "none" for facts in (before, after))
                yield f"{name} was {old}, is now {new}"
