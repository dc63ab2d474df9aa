"""Whether play told a side anything that it did not know when it made a decision."""

from collections.abc import Collection, Mapping

from attrs import evolve

from orlop._base import Option, RuleValue
from orlop._engine import PlayMode, Umpire, run
from orlop._model import Question, Unit
from orlop._rules import TIMERS


def told_since(then: Umpire, now: Umpire, side: str) -> bool:
    """Whether the side has learnt anything since `then`, which waits for its decision.

    Something that was shown and then hidden again counts.
    """
    mode = evolve(now.mode, players={}, standing={})
    check = _DisclosureCheck(then, now, mode, side)
    run(check, check.look)
    check.look()
    return check.told


class _DisclosureCheck(Umpire):
    """Plays from `then` to `now` again, and notes whatever could have told the side something."""

    def __init__(self, then: Umpire, now: Umpire, mode: PlayMode, side: str) -> None:
        super().__init__(then.snapshot, now.record(), mode)
        self._side, self._decision = side, then.answered[side]
        units = then.board.units.values()
        self._hidden = [unit.id for unit in units if not then.board.sees(side, unit)]
        self.told = False
        self.secrets = {
            keeper: kept if keeper == side else _WatchedSecrets(self, keeper, kept)
            for keeper, kept in self.secrets.items()
        }

    def note(self, telling: bool = True) -> None:
        self.told |= telling and self.answered[self._side] > self._decision

    def look(self) -> None:
        board, told = self.board, self.told
        hidden = (board.units[id] for id in self._hidden if id in board.units)
        sighted = any(board.sees(self._side, unit) for unit in hidden)
        self.told = told  # Working out what is in sight may read secrets, and shows none.
        self.note(sighted)

    def say(
        self, template: str, facts: Mapping[str, object], to: str | None, rule: str | None = None
    ) -> None:
        told = self.told
        super().say(template, facts, to, rule)
        self.told = told
        self.look()
        if rule and self._side in self.log[-1].seen_by:
            self.note(to is not None or bool(self._hidden))

    def ask(
        self, question: Question, who: Unit | str, options: Collection[Option], default: Option
    ) -> Option:
        self.look()
        return super().ask(question, who, options, default)


class _WatchedSecrets(dict[str, RuleValue]):
    """Another side's secrets. Reading one counts as telling, since play may then show it."""

    def __init__(
        self, check: _DisclosureCheck, keeper: str, secrets: Mapping[str, RuleValue]
    ) -> None:
        super().__init__(secrets)
        self._check, self._keeper = check, keeper

    def get(self, key: str, default: RuleValue = None, /) -> RuleValue:
        self._read(key)
        return super().get(key, default)

    def __getitem__(self, key: str) -> RuleValue:
        self._read(key)
        return super().__getitem__(key)

    def _read(self, key: str) -> None:
        self._check.note(key != TIMERS and self._check.sealed_for != self._keeper)
