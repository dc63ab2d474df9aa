"""The order of rules and of phases. It never depends on the order they were switched on in."""

import heapq
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from graphlib import CycleError, TopologicalSorter
from typing import Any

from orlop._base import RuleError, listing, suggest
from orlop._model import GAME_START, ROUND_END, ROUND_START, SET_UP
from orlop._rules.parts import PhaseChange
from orlop._rules.rule import Rule

Phase = Callable[[Any], bool | None]
"""Takes the ruleset's own board. Returning True runs it again, as a new step."""


def in_order(rules: Iterable[Rule]) -> list[Rule]:
    """Rules by their declared `before` and `after`, and then by id."""
    by_id = {rule.id: rule for rule in sorted(rules, key=lambda rule: rule.id)}
    sorter: TopologicalSorter[str] = TopologicalSorter()
    for rule in by_id.values():
        sorter.add(rule.id, *(other for other in rule.after if other in by_id))
        for other in rule.before:
            if other in by_id:
                sorter.add(other, rule.id)
    try:
        sorter.prepare()
    except CycleError as error:
        circle = error.args[1]
        raise RuleError(
            f"These rules go round in a circle: {' before '.join(circle)}. "
            "Remove a 'before' or an 'after'.",
            by_id[circle[0]].where,
        ) from None
    ordered: list[Rule] = []
    ready: list[str] = []
    while sorter.is_active():
        for name in sorter.get_ready():
            heapq.heappush(ready, name)
        ordered.append(by_id[heapq.heappop(ready)])
        sorter.done(ordered[-1].id)
    return ordered


def arrange_phases(own: Mapping[str, Phase], changes: Sequence[PhaseChange]) -> dict[str, Phase]:
    """A ruleset's phases, in order, once rules have added, moved, replaced and removed some.

    A phase can be placed before or after one that has been removed.
    """
    functions: dict[str, Phase | None] = dict(own)
    placed: dict[str, PhaseChange] = {}
    rewritten: dict[str, PhaseChange] = {}
    for change in changes:
        if change.action == "add":
            if change.phase in (*own, GAME_START, SET_UP, ROUND_START, ROUND_END):
                raise _fault(change, f"adds the phase '{change.phase}', but there already is one")
            _note_only_change(placed, change)
            functions[change.phase] = change.function
    moved: dict[str, PhaseChange] = {}
    for change in changes:
        for name in filter(None, (change.phase, change.anchor)):
            if name not in functions:
                raise _fault(change, f"names no phase with '{name}'", suggest(name, functions))
        if change.action == "move":
            _note_only_change(moved, change)
        elif change.action != "add":
            _note_only_change(rewritten, change)
            functions[change.phase] = change.function
    placed |= moved

    def around(name: str) -> Iterator[str]:
        attached = [each for each in changes if each.anchor == name and placed[each.phase] is each]
        for change in attached:
            if change.position == "before":
                yield from around(change.phase)
        yield name
        for change in attached:
            if change.position == "after":
                yield from around(change.phase)

    order = [phase for name in own if name not in placed for phase in around(name)]
    if unplaced := [change for name, change in placed.items() if name not in order]:
        names = listing(f"'{change.phase}'" for change in unplaced)
        raise _fault(unplaced[0], f"places phases in a circle: {names}")
    return {name: function for name in order if (function := functions[name])}


def _note_only_change(earlier: dict[str, PhaseChange], change: PhaseChange) -> None:
    first = earlier.setdefault(change.phase, change)
    if first is not change and not first.action == change.action == "remove":
        raise RuleError(
            f"{first.cited} {first.action}s the phase '{change.phase}', and {change.cited} "
            f"{change.action}s it too. Switch one off.",
            change.where,
        )


def _fault(change: PhaseChange, fault: str, hint: str = "") -> RuleError:
    return RuleError(f"The rule '{change.rule}' {fault}.{hint}", change.where)
