"""Following the advice that rules give to computer players.

Advice only narrows the options. The player still chooses among those that are left.
"""

import math
from collections.abc import Sequence
from functools import cached_property, partial
from typing import NoReturn

from attrs import evolve

from orlop._base import Option, slug
from orlop._model import Board, Decision, Preview, Unit, matching, units_in, why_not_see
from orlop._players.narrowing import choice_among
from orlop._players.players import TAKES_DEFAULTS, Player, Seat, Tactic
from orlop._rules import Advice, Advised, ComposedRulebook, Topic, rulebook_of

_WHOLE_QUESTION = Topic()


def advised(player: Player, rules: ComposedRulebook) -> Player:
    """The same player, following the advice of these rules."""
    if not (kinds := rules.derive(_advice_by_kind)):
        return player
    otherwise = player.otherwise or TAKES_DEFAULTS.choose
    following = {kind: partial(_follow, player.tactics.get(kind, otherwise)) for kind in kinds}
    return evolve(player, tactics={**player.tactics, **following})


def advice_on(board: Board, decision: Decision) -> "DecisionAdvice":
    lines = rulebook_of(board).derive(_advice_by_kind).get(decision.kind, ())
    return DecisionAdvice(board, decision, lines)


class DecisionAdvice:
    """What the rules advise for one decision. Each line is worked out only when it is needed."""

    def __init__(
        self, board: Board, decision: Decision, lines: Sequence[tuple[Advice, Topic]]
    ) -> None:
        self._board, self._decision, self._lines = board, decision, lines
        self._said: dict[tuple[int, Unit | None], Advised] = {}
        self._previews: dict[str, Preview] = {}

    @cached_property
    def favoured(self) -> list[Option]:
        """The options that are advised, by the first line that names any worth taking."""
        for line, topic in self._lines:
            if not line.against and (line.aimed or self._says(line, None)):
                named = (each for each in self._decision.options if self._names(line, topic, each))
                if found := [
                    option
                    for option in named
                    if not self.rules_out(option) and not self._preview(option).futile
                ]:
                    return found
        return []

    def rules_out(self, option: Option) -> bool:
        return any(line.against and self._names(line, topic, option) for line, topic in self._lines)

    def allows(self, option: Option) -> bool:
        """Whether a player that follows the advice could take this option."""
        return option in self.favoured if self.favoured else not self.rules_out(option)

    def most_like(self, wanted: Option, among: Sequence[Option]) -> Option:
        """The best stand-in for an option. Of equals it takes the first, such as the most dice."""
        parts, path = _parts(wanted), self._preview(wanted).path

        def unlikeness(option: Option) -> tuple[float, ...]:
            preview, own = self._preview(option), _parts(option)
            shared = sum(own.get(key) == part for key, part in parts.items())
            apart = math.dist(path[-1], preview.path[-1]) if path and preview.path else math.inf
            return preview.futile, bool(preview.warning), -shared, bool(own) != bool(parts), apart

        return min(among, key=unlikeness)

    def _names(self, line: Advice, topic: Topic, option: Option) -> bool:
        """Whether a line of advice applies to this option."""
        if not topic.includes(option):
            option = None
        target = self._target(option) if line.aimed else None
        if line.aimed and target is None:
            return False
        if (said := self._says(line, target)) is True:
            return option is not None and option is not False
        return any(self._stands_for(answer, option) for answer in said or ())

    def _stands_for(self, answer: object, option: Option) -> bool:
        if isinstance(answer, Unit):
            return option == answer.id or self._target(option) is answer
        if isinstance(answer, str) and isinstance(option, dict):
            return bool(matching(answer, _parts(option).values()))
        return bool(matching(answer, [option]))

    def _says(self, line: Advice, target: Unit | None) -> Advised:
        if (key := (id(line), target)) not in self._said:
            unit = self._decision.unit
            who = self._board.units[unit] if unit else self._decision.side
            with self._board.umpire.unpaid():
                try:
                    self._said[key] = line.function(self._as_known, who, *[target] * line.aimed)
                except _ReadsHiddenUnit:
                    self._said[key] = None
        return self._said[key]

    @cached_property
    def _as_known(self) -> Board:
        """The board without the other sides' secrets, or the units that this side cannot see."""
        board, side = self._board, self._decision.side
        known = board.with_secrets_of(side)
        if why_not_see.is_hooked(board):
            seen = ((id, unit) for id, unit in board.units.items() if board.sees(side, unit))
            known.units = _UnitsInSight(seen)
        return known

    def _target(self, option: Option) -> Unit | None:
        """The unit that an option aims at, or else the one that the question is about."""
        if option is None or option is False:
            return None
        board, decision = self._board, self._decision
        target: Unit | None = board.units.get(self._preview(option).target or "")
        if target:
            return target
        others = {unit for unit in units_in(decision.question.mentions) if unit.id != decision.unit}
        only = others.pop() if len(others) == 1 else None
        return only if only and board.sees(decision.side, only) else None

    def _preview(self, option: Option) -> Preview:
        if (key := repr(option)) not in self._previews:
            with self._board.umpire.unpaid():
                self._previews[key] = self._decision.preview(self._board, option)
        return self._previews[key]


class _ReadsHiddenUnit(Exception):
    pass


class _UnitsInSight(dict[str, Unit]):
    def __missing__(self, id: str) -> NoReturn:
        raise _ReadsHiddenUnit


def _follow(tactic: Tactic, seat: Seat[Board], decision: Decision) -> Option:
    advice = advice_on(seat.board, decision)
    if len(advice.favoured) == 1:
        return advice.favoured[0]
    if advice.allows(own := tactic(seat, decision)):
        return own
    left = [option for option in decision.options if advice.allows(option)]
    if len(left) < 2:
        return left[0] if left else own
    second = choice_among(tactic, seat, decision, left)
    return second[0] if second else advice.most_like(own, left)


def _parts(option: Option) -> dict[str, str]:
    """The names in an option that has several parts, such as a shot's arc and target."""
    parts = option.items() if isinstance(option, dict) else ()
    return {key: part for key, part in parts if isinstance(part, str)}


def _advice_by_kind(rules: ComposedRulebook) -> dict[str, list[tuple[Advice, Topic]]]:
    """Each line of advice with its topic, by the kind of decision that it bears on."""
    found: dict[str, list[tuple[Advice, Topic]]] = {}
    for line in rules.advice:
        topic = rules.ruleset.topics.get(line.topic, _WHOLE_QUESTION)
        if topic.part_of:
            found.setdefault(topic.part_of, []).append((line, topic))
        alike = (each for each in rules.question_topics if slug(each.topic) == slug(line.topic))
        names = {slug(line.topic), *(slug(each.question) for each in alike)}
        # A ruleset need not list its questions.
        for kind in sorted({*rules.questions, line.topic}):
            if slug(kind) in names:
                found.setdefault(kind, []).append((line, _WHOLE_QUESTION))
    return found
