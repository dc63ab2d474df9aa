"""Telling a side of the rules' bans that its units run into.

A ruleset tests a permission whenever it lists a unit's options or acts for it. The bans that it
meets in that way are noted here. Those met by a computer player, a preview or a view are not, so
the log is the same whoever plays.
"""

from collections.abc import Callable, Collection, Sequence
from itertools import takewhile
from typing import NamedTuple

from orlop._base import Option, RuleFault, listing, slug
from orlop._model import Board, Entry, Question, Unit, compose_entry, may_know
from orlop._rules import Ban, Phase, rulebook_of

_ROUNDS_BETWEEN_REMINDERS = 5

Ask = Callable[[Question, Unit | str, Collection[Option], Option], Option]


class _Met(NamedTuple):
    unit: Unit
    side: str
    rule: str
    permission: str
    reason: str


class BanNotes:
    """The bans met in one step. They are shown with a unit's decision, and logged as it ends."""

    def __init__(self, board: Board) -> None:
        self._board = board
        self._listening = False
        self._met: dict[tuple[str, int], _Met] = {}
        """The first reason that each ban gave for each unit."""
        self._since_asked: dict[str, dict[int, _Met]] = {}
        """By unit, the same since its last decision."""
        self.on_this_decision: tuple[str, ...] = ()

    def note(self, board: Board, ban: Ban, given: Sequence[object], reason: str) -> None:
        """Note a ban against the first unit that its permission is given."""
        if not self._listening:
            return
        units = [each for each in given if isinstance(each, Unit)]
        if not units or _is_of_its_own_entry(board, ban, given):
            return
        unit = units[0]
        if id(ban) in self._since_asked.get(unit.id, ()):
            return
        # A copy of the board or of the unit is a ruleset asking what would hold if it moved.
        if board.units is not self._board.units or board.units.get(unit.id) is not unit:
            return
        self._listening = False
        try:
            known = _known_to(board, unit.side, ban, given, reason)
        finally:
            self._listening = True
        if known:
            met = _Met(unit, unit.side, ban.rule, ban.point, known)
            self._since_asked.setdefault(unit.id, {})[id(ban)] = met
            self._met.setdefault((unit.id, id(ban)), met)

    def around(self, ask: Ask) -> Ask:
        """`ask`, with a note of the bans that narrowed the options and of none met in choosing."""

        def asking(
            question: Question, who: Unit | str, options: Collection[Option], default: Option
        ) -> Option:
            listening = self._listening
            if not isinstance(options, list | tuple | range):
                with self._board.umpire.unpaid():
                    list(options)  # Lazy options meet their bans only as they are listed.
            met = self._since_asked.pop(who.id, {}) if isinstance(who, Unit) else {}
            self.on_this_decision = tuple(
                dict.fromkeys(
                    f"{_opening(each.permission)}: {each.reason} ({each.rule})."
                    for each in met.values()
                )
            )
            self._listening = False
            try:
                return ask(question, who, options, default)
            finally:
                self._listening, self.on_this_decision = listening, ()

        return asking

    def during(self, step: Phase, log: list[Entry]) -> bool | None:
        """Run a step, and then log the bans that were met in it."""
        self._listening = True
        try:
            again = step(self._board)
        finally:
            self._listening = False
        self._write_to(log)
        return again

    def _write_to(self, log: list[Entry]) -> None:
        """Log a line for each side and reason, of the units that it has not lately been told of."""
        board, met = self._board, list(self._met.values())
        self._met.clear()
        self._since_asked.clear()
        if not met:
            return
        since = board.round - _ROUNDS_BETWEEN_REMINDERS
        recent = list(takewhile(lambda entry: entry.round > since, reversed(log)))
        lines: dict[tuple[str, str, str, str], dict[str, Unit]] = {}
        for each in met:
            if not any(_tells_of(entry, each, board.round) for entry in recent):
                key = each.side, each.rule, each.permission, each.reason
                lines.setdefault(key, {})[each.unit.id] = each.unit
        for (side, rule, permission, reason), units in lines.items():
            cast = {f"banned{place}": unit for place, unit in enumerate(units.values())}
            names = listing(f"{{{name}}}" for name in cast)
            template = f"{_opening(permission)} to {names}: {{reason}}."
            log.append(compose_entry(board, template, {**cast, "reason": reason}, side, rule))


def _opening(permission: str) -> str:
    return f"A ban on '{permission}' applies"


def _is_of_its_own_entry(board: Board, ban: Ban, given: Sequence[object]) -> bool:
    """A rule that forbids an entry which it added only says when that entry is on offer."""
    rules = rulebook_of(board)
    kinds = rules.vocabulary.words[ban.point].given.values()
    return any(
        kind.name in rules.tables and rules.rule_that_adds(kind.name, slug(value)) == ban.rule
        for kind, value in zip(kinds, given, strict=True)
    )


def _known_to(
    board: Board, side: str, ban: Ban, given: Sequence[object], reason: str
) -> str | None:
    """The reason as a side may hear it, or None if the ban itself would give a secret away."""
    with board.umpire.unpaid():
        try:
            if not may_know(board, side, given):
                return None
            if ban.function(board.with_secrets_of(side), *given) != reason:
                return None
        except (RuleFault, ZeroDivisionError):
            return None  # The ban cannot even be worked out without the secret.
        return reason.rstrip(".") if may_know(board, side, reason) else "a rule forbids it"


def _tells_of(entry: Entry, met: _Met, round: int) -> bool:
    """Whether a line has told of this ban already, as ours or in the ruleset's own words."""
    if met.side not in entry.seen_by or met.unit.id not in entry.cast.values():
        return False
    ours = entry.rule == met.rule and entry.text.startswith(_opening(met.permission))
    if entry.round < round:
        return ours and entry.text.endswith(f": {met.reason}.")
    return ours or met.reason in entry.text
