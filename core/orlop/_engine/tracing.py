"""Watching rules at work: which fired, and what each changed."""

from collections.abc import Callable, Iterator, Mapping
from functools import cache, partial
from operator import attrgetter

from attrs import Factory, define, evolve, fields_dict, frozen

from orlop._base import RuleValue
from orlop._engine.bans import is_of_its_own_entry
from orlop._engine.observations import Firing, WatchedHandler
from orlop._engine.umpire import umpire_of
from orlop._model import Board, Unit, copy_state, in_words, label, to_json
from orlop._rules import (
    Ban,
    Exemption,
    Handler,
    Modifier,
    Part,
    PhaseChange,
    Reaction,
    Replacement,
    Wrapper,
    acts_in_play,
)

_KEYWORDS = {
    Modifier: "modify",
    Ban: "forbid",
    Exemption: "allow",
    Reaction: "on",
    Replacement: "replace",
    Wrapper: "wrap",
}


def traced(part: Part) -> Part:
    """The same part, noting in the umpire's `firings` each time that it does something."""
    return _watched(part, _Tracer(part))


def counting(part: Part) -> Part:
    """The same part, noting in the umpire's `fired` each round in which it does something."""
    return _watched(part, _Counter(part))


@frozen
class _Tracer:
    """Describes what a part changes, by comparing the state before and after it runs."""

    part: Part

    def wanted(self, board: Board) -> bool:
        return True

    def counts(self, board: Board, given: tuple[object, ...]) -> bool:
        """Whether to note that a modifier, a ban or an exemption has applied to these values."""
        return True

    def look(self, board: Board) -> Mapping[str, object]:
        return _facts(board)

    def changes(self, before: Mapping[str, object], board: Board) -> list[str]:
        return list(_differences(before, _facts(board)))

    def note(self, board: Board, describe: Callable[[], str]) -> None:
        where = self.part.where.brief if self.part.where else ""
        umpire_of(board).firings.append(Firing(self.part.rule, where, describe()))


class _Counter(_Tracer):
    """Notes only whether a part has changed anything in a round, which is much quicker."""

    def wanted(self, board: Board) -> bool:
        umpire = umpire_of(board)
        return not umpire.is_imagined and umpire.fired.get(self.part.rule, [-1])[-1] != board.round

    def counts(self, board: Board, given: tuple[object, ...]) -> bool:
        return not (isinstance(self.part, Ban) and is_of_its_own_entry(board, self.part, given))

    def look(self, board: Board) -> Mapping[str, object]:
        copied = copy_state(board)
        secrets = [dict(kept) for kept in umpire_of(board).secrets.values()]
        copied.units = {id: _fields_of(unit.__class__)(unit) for id, unit in copied.units.items()}
        board_class: type = copied.__class__
        return {"board": _fields_of(board_class)(copied), "secrets": secrets}

    def changes(self, before: Mapping[str, object], board: Board) -> list[str]:
        return ["something"] * (before != self.look(board))

    def note(self, board: Board, describe: Callable[[], str]) -> None:
        if self.wanted(board):
            umpire_of(board).fired.setdefault(self.part.rule, []).append(board.round)


@define
class HandlerUses:
    """Watches the handlers of some rules, to learn which of them ever do anything."""

    rules: set[str] = Factory(set)
    applied: dict[WatchedHandler, bool] = Factory(dict)
    reached: set[WatchedHandler] = Factory(set)
    """Those that the game came to, whether or not they then did anything."""

    def watch(self, part: Part) -> Part:
        if part.rule not in self.rules or not acts_in_play(part):
            return part
        handler = WatchedHandler(part.rule, _heading(part), part.where)
        self.applied[handler] = False
        return _watched(part, _FirstUse(part, handler, self))


@frozen
class _FirstUse(_Counter):
    """Notes whether a part has ever changed anything, or written to the log."""

    handler: WatchedHandler
    uses: HandlerUses

    def wanted(self, board: Board) -> bool:
        self.uses.reached.add(self.handler)
        return not self.uses.applied[self.handler]

    def counts(self, board: Board, given: tuple[object, ...]) -> bool:
        return True

    def look(self, board: Board) -> Mapping[str, object]:
        return {**_Counter.look(self, board), "log": len(umpire_of(board).log)}

    def note(self, board: Board, describe: Callable[[], str]) -> None:
        self.uses.applied[self.handler] = True


def _heading(part: Part) -> str:
    """A handler as the rules language starts it."""
    if isinstance(part, Handler):
        return f"{_KEYWORDS[type(part)]} {part.point}"
    return f"phase {part.phase}" if isinstance(part, PhaseChange) else ""


@cache
def _fields_of(cls: type) -> Callable[[object], object]:
    return attrgetter(*fields_dict(cls))


def _watched(part: Part, watcher: _Tracer) -> Part:
    if isinstance(part, Modifier | Ban | Exemption):
        return evolve(part, function=_pure(part, watcher))
    if isinstance(part, Handler):
        return evolve(part, function=_impure(part.function, part.point, watcher))
    if isinstance(part, PhaseChange) and part.function:
        return evolve(part, function=_impure(part.function, f"phase {part.phase}", watcher))
    return part


def _pure(part: Modifier | Ban | Exemption, watcher: _Tracer) -> Callable[..., object]:
    def described(given: tuple[object, ...], result: object) -> str:
        if isinstance(part, Modifier):
            change = f"{part.operation} {in_words(result)} (it was {in_words(given[0])})"
            return f"{_call(part.point, given[1:])}: {change}"
        if isinstance(part, Ban):
            return f"forbids {_call(part.point, given)}: {result}"
        return f"allows {_call(part.point, given)} despite {part.despite}"

    def watched(board: Board, *given: object) -> object:
        result = part.function(board, *given)
        applies = result if isinstance(part, Exemption) else result is not None
        if watcher.wanted(board) and applies and watcher.counts(board, given):
            watcher.note(board, partial(described, given, result))
        return result

    return watched


def _impure(
    function: Callable[..., object], point: str, watcher: _Tracer
) -> Callable[..., RuleValue]:
    part = watcher.part

    def watched(board: Board, *given: RuleValue) -> object:
        if not watcher.wanted(board):
            return function(board, *given)
        before = watcher.look(board)
        changes: list[str] = []
        proceeded: list[tuple[tuple[object, ...], object]] = []
        arguments = given[1:] if isinstance(part, Wrapper) else given

        def proceed(board: Board, *passed: object) -> object:
            # What the wrapped procedure does is not this rule's doing.
            nonlocal before
            changes.extend(watcher.changes(before, board))
            proceeded.append((passed, given[0](board, *passed)))
            before = watcher.look(board)
            return proceeded[-1][1]

        result = (
            function(board, proceed, *arguments)
            if arguments is not given
            else function(board, *given)
        )
        changes.extend(watcher.changes(before, board))
        if isinstance(part, Replacement | Wrapper) and proceeded != [(arguments, result)]:
            changes.insert(
                0, "does it differently" if result is None else f"gives {in_words(result)}"
            )
        if changes:
            watcher.note(board, lambda: f"{_call(point, arguments)}: {'; '.join(changes)}")
        return result

    return watched


def _call(point: str, given: tuple[object, ...]) -> str:
    return f"{point}({', '.join(map(in_words, given))})" if given else point


def _facts(board: Board) -> dict[str, object]:
    """The whole state, flat, under the names that an author would use."""
    data = to_json(board)
    units: dict[str, Unit] = board.units
    owners = {"": data} | {f"{units[id].name}.": unit for id, unit in data.pop("units").items()}
    owners |= {
        f"{side or 'game'}'s secret ": dict(kept) for side, kept in umpire_of(board).secrets.items()
    }
    owners["game's secret "].pop("timers", None)
    facts = {}
    for prefix, owner in owners.items():
        for name, value in (owner.pop("state", {}) | owner).items():
            facts[prefix + name.split(".", 1)[-1]] = value
    return facts


def _differences(before: Mapping[str, object], after: Mapping[str, object]) -> Iterator[str]:
    for name in {**before, **after}:
        if before.get(name) != after.get(name):
            if name not in after:
                yield f"{name} is as it began"
            elif name not in before:
                yield f"{name} is now {label(after[name])}"
            else:
                old, new = (label(facts[name]) or "none" for facts in (before, after))
                yield f"{name} was {old}, is now {new}"
