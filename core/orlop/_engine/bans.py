"""Telling players and spectators of the rules' bans that units run into.

A ruleset tests a permission whenever it lists a unit's options or acts for it. The bans that it
meets in that way are noted here. Those met by a computer player, a preview or a view are not, so
the log is the same whoever plays.
"""

from collections.abc import Callable, Collection, Iterator, Sequence
from itertools import takewhile
from typing import NamedTuple

from orlop._base import Option, RuleFault, listing, slug
from orlop._model import Board, Entry, Question, Unit, compose_entry, may_know
from orlop._rules import Ban, ComposedRulebook, Phase, rulebook_of

_ROUNDS_BETWEEN_REMINDERS = 5
_OPENING = "A ban applies"

Ask = Callable[[Question, Unit | str, Collection[Option], Option], Option]


class _Met(NamedTuple):
    unit: Unit
    side: str
    rule: str
    permission: str
    reason: str
    public: bool


class BanNotes:
    """The bans met in one step. They are shown with a unit's decision, and logged as it ends."""

    def __init__(self, board: Board, is_sealing: Callable[[], bool]) -> None:
        self._board = board
        self._is_sealing = is_sealing
        self._listening = False
        self._met: dict[tuple[str, int], _Met] = {}
        """The first reason that each ban gave for each unit."""
        self._since_asked: dict[str, dict[int, str]] = {}
        """By unit, a note of each ban that it has met since its last decision."""
        self._chose_in_secret: set[str] = set()
        """The units and sides that have been asked a sealed question."""
        self.on_this_decision: tuple[str, ...] = ()

    def note(self, board: Board, ban: Ban, given: Sequence[object], reason: str) -> None:
        """Note a ban against the first unit that its permission is given."""
        if not self._listening:
            return
        units = [each for each in given if isinstance(each, Unit)]
        if not units or id(ban) in self._since_asked.get(units[0].id, ()):
            return
        unit, key = units[0], (units[0].id, id(ban))
        if is_of_its_own_entry(board, ban, given):
            return
        # A copy of the board or of the unit is a ruleset asking what would hold if it moved.
        if board.units is not self._board.units or board.units.get(unit.id) is not unit:
            return
        self._listening = False
        try:
            if not (known := _known_to(board, unit.side, ban, given, reason)):
                return
            self._since_asked.setdefault(unit.id, {})[id(ban)] = (
                f"{_OPENING}: {known} ({board.rules.title_of(ban.rule)})."
            )
            if key not in self._met:
                # Whether a ban is met after a sealed choice may depend on what was chosen.
                public = self._chose_in_secret.isdisjoint((unit.id, unit.side)) and _is_public(
                    board, unit, ban, given, reason
                )
                self._met[key] = _Met(unit, unit.side, ban.rule, ban.point, known, public)
        finally:
            self._listening = True

    def around(self, ask: Ask) -> Ask:
        """`ask`, with a note of the bans that narrowed the options and of none met in choosing."""

        def asking(
            question: Question, who: Unit | str, options: Collection[Option], default: Option
        ) -> Option:
            listening = self._listening
            if not isinstance(options, list | tuple | range):
                with self._board.umpire.unpaid():
                    list(iter(options))  # Lazy options meet their bans only as they are listed.
            notes = self._since_asked.pop(who.id, None) if isinstance(who, Unit) else None
            self.on_this_decision = tuple(dict.fromkeys(notes.values())) if notes else ()
            if self._is_sealing():
                self._chose_in_secret.add(who.id if isinstance(who, Unit) else who)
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
        self._chose_in_secret.clear()
        if not met:
            return
        since = board.round - _ROUNDS_BETWEEN_REMINDERS
        recent = list(takewhile(lambda entry: entry.round > since, reversed(log)))
        lines: dict[tuple[str, bool, str, str], dict[str, _Met]] = {}
        for each in met:
            if not any(_tells_of(entry, each, board.round) for entry in recent):
                key = each.side, each.public, each.rule, each.reason
                lines.setdefault(key, {}).setdefault(each.unit.id, each)
        for (side, public, rule, reason), banned in lines.items():
            cast = {f"{m.permission}_{place}": m.unit for place, m in enumerate(banned.values())}
            names = listing(f"{{{name}}}" for name in cast)
            template, facts = f"{_OPENING} to {names}: {{reason}}.", {**cast, "reason": reason}
            log.append(compose_entry(board, template, facts, None if public else side, rule))


def is_about_a_ban(entry: Entry) -> bool:
    return entry.text.startswith(_OPENING)


def is_of_its_own_entry(board: Board, ban: Ban, given: Sequence[object]) -> bool:
    """A rule that forbids an entry which it added only says when that entry is on offer."""
    rules = rulebook_of(board)
    for place, table in rules.derive(_entries_given)[ban.point]:
        if rules.rule_that_adds(table, slug(given[place])) == ban.rule:
            return True
    return False


def _entries_given(rules: ComposedRulebook) -> dict[str, list[tuple[int, str]]]:
    """For each permission, the place and the table of each entry among its arguments."""
    return {
        name: [
            (place, kind.name)
            for place, kind in enumerate(word.given.values())
            if kind.name in rules.tables
        ]
        for name, word in rules.vocabulary.with_role("permission").items()
    }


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


def _is_public(board: Board, unit: Unit, ban: Ban, given: Sequence[object], reason: str) -> bool:
    """Whether every side sees the units in a ban, and it neither reads nor is given a secret."""
    secrets = set(_names_in(list(board.secrets(unit.side).values())))
    if not secrets.isdisjoint(_names_in(given)):
        return False
    keepers_asked: list[str] = []

    def no_secrets(keeper: str) -> dict[str, object]:
        keepers_asked.append(keeper)
        return {}

    onlookers = board.supposing()
    vars(onlookers)["secrets"] = no_secrets
    with board.umpire.unpaid():
        try:
            if ban.function(onlookers, *given) != reason or keepers_asked:
                return False
        except (RuleFault, ZeroDivisionError):
            return False
        return all(may_know(board, side, [given, reason]) for side in board.sides)


def _names_in(value: object) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list | tuple):
        for item in value.values() if isinstance(value, dict) else value:
            yield from _names_in(item)


def _tells_of(entry: Entry, met: _Met, round: int) -> bool:
    """Whether a line has told of this ban already, as ours or in the ruleset's own words."""
    if met.side not in entry.seen_by or met.unit.id not in entry.cast.values():
        return False
    ours = entry.rule == met.rule and is_about_a_ban(entry)
    if entry.round < round:
        return ours and entry.text.endswith(f": {met.reason}.")
    permissions = (name.rpartition("_")[0] for name in entry.cast)
    return (ours and met.permission in permissions) or met.reason in entry.text
