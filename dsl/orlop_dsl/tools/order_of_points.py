"""The order in which a game runs its extension points, found by watching it being played."""

import math
from collections.abc import Callable, Collection, Iterator
from itertools import product
from typing import NamedTuple

from attrs import Factory, define

from orlop import Player, Registry, Setup, prepare
from orlop._base import Option, RuleValue
from orlop._engine import PlayMode, Record, Snapshot, Umpire, steps_of, take_step
from orlop._model import Board, Question, Unit, why_not_see
from orlop._rules import ComposedRulebook, Ruleset

_SCENARIOS = 8
_MOST_UNITS = 10
_PLAYERS = ("novice", "random", "random")
_MOST_STEPS = 150


@define
class Outline:
    """What runs within a phase or a procedure, in the order that each is first reached."""

    parts: dict[str, "Outline"] = Factory(dict)

    def merge(self, run: "Outline") -> None:
        """Take in one more run. A point that is new goes after the last of those it followed."""
        order, place = list(self.parts), 0
        for name, inner in run.parts.items():
            if name not in order:
                order.insert(place, name)
            place = max(place, order.index(name) + 1)
            self.parts.setdefault(name, Outline()).merge(inner)
        self.parts = {name: self.parts[name] for name in order}

    def names(self) -> Iterator[str]:
        for name, inner in self.parts.items():
            yield name
            yield from inner.names()


class RoundOrder(NamedTuple):
    steps: dict[str, Outline]
    added_by: dict[str, str]
    """For each step that is not the ruleset's own, the rule that adds it."""
    scenarios: list[str]


def order_of_points(registry: Registry, ruleset: Ruleset) -> RoundOrder:
    """The points reached in each step of a round, and the scenarios that were played to see it.

    A sample of the ruleset's smaller scenarios is played, for a while each. Playing at random too
    reaches what a sensible player avoids.
    """
    own = {id: path for id, path in registry.scenarios().items() if id.startswith(f"{ruleset.id}/")}
    by_length = sorted(own, key=lambda id: (len(own[id].read_text("utf-8")), id))
    sample = by_length[:: math.ceil(len(own) / _SCENARIOS) or 1]
    setups = {id: prepare(id, registry=registry) for id in sample}
    small = [id for id in sample if len(setups[id].opening.units) <= _MOST_UNITS] or sample[:1]
    players = registry.players(ruleset)
    whole = Outline()
    added_by: dict[str, str] = {}
    for setup, (seed, player) in product(map(setups.__getitem__, small), enumerate(_PLAYERS)):
        umpire = _WatchingUmpire(setup, players.get(player) or setup.adviser, seed)
        whole.merge(Outline({name: Outline() for name in umpire.rules.derive(steps_of)}))
        added_by |= setup.rulebook.phase_added_by
        for step, run in umpire.runs():
            whole.parts[step].merge(run)
    return RoundOrder(whole.parts, added_by, sorted(small))


class _WatchingUmpire(Umpire):
    """Notes each point that the ruleset reaches, but none that a computer player does."""

    def __init__(self, setup: Setup, player: Player, seed: int) -> None:
        sides = setup.opening.sides
        self._open: list[Outline] = []
        mode = PlayMode(
            seed, dict.fromkeys(sides, player), logged=False, rules=self._watched(setup)
        )
        super().__init__(Snapshot(setup.opening), Record({side: [] for side in sides}), mode)

    def runs(self) -> Iterator[tuple[str, Outline]]:
        for _ in range(_MOST_STEPS):
            if self.board.result is None:
                step, self._open = self.board.phase, [run := Outline()]
                take_step(self)
                yield step, run

    def ask(
        self, question: Question, who: Unit | str, options: Collection[Option], default: Option
    ) -> Option:
        list(options)  # Lazy options reach their points only as they are listed.
        within, self._open = self._open, []
        try:
            return super().ask(question, who, options, default)
        finally:
            self._open = within

    def _watched(self, setup: Setup) -> ComposedRulebook:
        """The rules as if every point had a handler, since a phase may skip one that has none."""
        rules = setup.rulebook
        return rules.with_hooks(
            {
                name: self._noting(name, hook, rules.vocabulary.words[name].role == "procedure")
                for name, hook in rules.hooks.items()
                if name != why_not_see.__name__
            }
        )

    def _noting(
        self, name: str, hook: Callable[..., RuleValue], has_parts: bool
    ) -> Callable[..., RuleValue]:
        def noting(board: Board, *given: object) -> RuleValue:
            if not self._open or board.umpire is not self:
                return hook(board, *given)
            if not has_parts:
                # A value's modifiers run after its base, and so after any point that that uses.
                result = hook(board, *given)
                self._open[-1].parts.setdefault(name, Outline())
                return result
            whole = self._open[-1].parts.setdefault(name, Outline())
            self._open.append(run := Outline())
            result = hook(board, *given)
            self._open.pop()
            whole.merge(run)
            return result

        return noting
