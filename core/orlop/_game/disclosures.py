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
    check.note_state()
    return check.told


class _DisclosureCheck(Umpire):
    """Plays from `then` to `now` again, and notes whatever could have told the side something."""

    def __init__(self, then: Umpire, now: Umpire, mode: PlayMode, side: str) -> None:
        super().__init__(then.snapshot, now.record(), mode)
        self._side, self._decision = side, then.answered[side]
        units = then.board.units.values()
        self._hidden = [unit.id for unit in units if not then.board.sees(side, unit)]
        self._then = then
        self._holds_secret = bool(self._hidden)
        """Whether a rule may have something in hand, from before the decision, to show after it."""
        self.told = False
        self.secrets = {
            keeper: kept if keeper == side else _WatchedSecrets(self, keeper, kept)
            for keeper, kept in self.secrets.items()
        }
        self.shortcut_board()

    def note(self, telling: bool = True) -> None:
        self.told |= telling and self.answered[self._side] > self._decision

    def note_read(self, key: str) -> None:
        self.note()
        self._holds_secret |= key.partition("@")[0] in self.rules.slots

    def note_state(self) -> None:
        """A rule can show what it holds by putting it where the side can read it."""
        self.note(self._holds_secret and self._shown(self) != self._shown(self._then))

    def _shown(self, umpire: Umpire) -> object:
        board, slots = umpire.board, self.rules.slots
        own = {k: v for k, v in umpire.secrets[self._side].items() if k.partition("@")[0] in slots}
        return own, board.score, board.state, [unit.state for unit in board.units.values()]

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
            self.note(to is not None or self._holds_secret)

    def ask(
        self, question: Question, who: Unit | str, options: Collection[Option], default: Option
    ) -> Option:
        self.look()
        if self._holds_secret and question.kind not in self.rules.ruleset.questions:
            self.note(self._side == (who if isinstance(who, str) else who.side))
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
        if key != TIMERS and self._check.sealed_for != self._keeper:
            self._check.note_read(key)
