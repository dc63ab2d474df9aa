"""Runs play forward from a snapshot: puts the questions, rolls the dice and keeps the log.

Phases and rules are plain functions, so one that needs an answer from a person cannot wait for
it. The umpire unwinds instead. When the answer comes, a new umpire starts from the same snapshot
with one more answer on record.
"""

from collections import Counter
from collections.abc import Callable, Collection, Mapping
from typing import Any, TypeVar, cast

from attrs import evolve

from orlop._base import MOST_DICE, MOST_SIDES, WORK_PER_DIE, IllegalDecision, RuleFault
from orlop._engine.records import Event, Firing, PlayMode, Record, Snapshot, copy_board
from orlop._engine.standing_orders import MissedChoice, answers_to
from orlop._model import (
    GAME_DICE,
    NOBODY,
    Answer,
    Board,
    Decision,
    Dice,
    Question,
    Streams,
    TapedDice,
    Unit,
    compose_entry,
    label,
    outward,
)
from orlop._rules import rulebook_of

T = TypeVar("T")


class Waiting(BaseException):
    """Unwinds a step that needs people's answers. No `except Exception` can swallow it."""

    def __init__(self, decisions: list[Decision]) -> None:
        self.decisions = decisions


class Umpire:
    """Plays one stretch of a game. Once it has stopped it is never changed, so games share it."""

    def __init__(self, snapshot: Snapshot, record: Record, mode: PlayMode) -> None:
        self.snapshot = snapshot
        self.mode = mode
        self.board = board = copy_board(snapshot.board)
        board.umpire = self
        board.rules = self.rules = mode.rules or rulebook_of(board)
        board.logging = mode.logged
        board.hooks = self.rules.explaining if mode.logged else self.rules.hooks
        board.hooked = self.rules.hooked
        self.secrets: dict[str, dict[str, Any]] = {
            side: dict(snapshot.secrets.get(side, ())) for side in (*board.sides, NOBODY)
        }
        self.streams = Streams(f"dice {mode.seed}", snapshot.drawn)
        self.dice: Dice = TapedDice(mode.tape, self.streams) if mode.tape else self.streams
        self.player_dice = Streams(f"players {mode.seed}", record.player_dice)
        self.answers = {side: list(answers) for side, answers in record.answers.items()}
        self.answered = dict.fromkeys(board.sides, 0) | dict(snapshot.answered)
        self.corrections = record.corrections
        self.step = snapshot.step
        self.log = record.log[: snapshot.logged]
        self.seats = {side: player.take_seat(side, self) for side, player in mode.players.items()}
        self.sealed_for: str | None = None
        self.seals: list[dict[str, int]] = []
        """For each sealed block of this step, how many answers each side had given before it."""
        self.unsealed = True
        """False if it stopped with orders still sealed."""
        self.work_left = board.budget
        self.firings: list[Firing] = []
        self.fired: dict[str, list[int]] = {}
        """When rules are counted: the rounds in which each has done something."""
        self.events: list[Event] = []
        """Those that are listened for, since this umpire began."""
        self.unfit_answers: list[tuple[str, Answer]] = []
        """For each side, the first recorded answer that no longer fitted the question."""
        self.missed_choices = [
            each for each in record.missed_choices if each.order in mode.standing.get(each.side, ())
        ]
        """The choices that were not options, of the standing orders that still stand."""
        self._shared_names: tuple[tuple[int, int], set[str]] = ((0, 0), set())

    def shared_names(self) -> set[str]:
        """The names that several units have. They are counted once a step, or if one arrives."""
        units = self.board.units.values()
        if self._shared_names[0] != (when := (self.step, len(units))):
            names = Counter(unit.name for unit in units)
            self._shared_names = when, {name for name, count in names.items() if count > 1}
        return self._shared_names[1]

    def record(self) -> Record:
        return Record(
            dict(self.answers),
            self.log,
            self.player_dice.drawn,
            self.corrections,
            tuple(self.missed_choices),
        )

    def take_snapshot(self) -> None:
        self.snapshot = Snapshot(
            copy_board(self.board),
            {side: dict(secrets) for side, secrets in self.secrets.items()},
            self.streams.drawn,
            dict(self.answered),
            len(self.log),
            self.step,
        )

    def spend(self, work: int) -> None:
        self.work_left -= work
        if self.work_left < 0:
            raise RuleFault("does too much in one phase")

    def roll(self, unit: Unit | None, purpose: str, sides: int, count: int) -> list[int]:
        if not (0 <= count <= MOST_DICE and 1 <= sides <= MOST_SIDES):
            raise RuleFault(
                f"rolls {count}d{sides}, but a roll has 0 to {MOST_DICE:,} dice "
                f"of 1 to {MOST_SIDES:,} sides"
            )
        if self.sealed_for is not None:
            raise RuleFault("rolls dice while orders are being sealed")
        self.spend(WORK_PER_DIE * count)
        thrown = list(self.dice.roll(unit.id if unit else GAME_DICE, purpose, sides, count))
        if self.mode.real_dice and (roller := self._person_rolling_for(unit)):
            question = Question("die", f"Roll a d{sides} for {{unit}} ({purpose}).")
            return [self.ask(question, roller, range(1, sides + 1), face) for face in thrown]
        return thrown

    def draw_lot(self, purpose: str, among: int) -> int:
        return self.dice.roll(GAME_DICE, purpose, among, 1)[0]

    def say(
        self, template: str, facts: Mapping[str, Any], to: str | None, rule: str | None = None
    ) -> None:
        if self.sealed_for is not None:
            raise RuleFault("writes to the log while orders are being sealed")
        self.log.append(compose_entry(self.board, template, facts, to, rule))

    def sealed(self, choose: Callable[[str], T]) -> dict[str, T]:
        if self.sealed_for is not None:
            raise RuleFault("seals orders while orders are being sealed")
        if self.mode.recorded:
            self.seals.append(dict(self.answered))
        chosen: dict[str, T] = {}
        waiting: list[Decision] = []
        try:
            for side in self.board.sides:
                self.sealed_for = side
                try:
                    chosen[side] = choose(side)
                except Waiting as wait:
                    waiting += wait.decisions
        finally:
            self.sealed_for = None
        if waiting:
            self.unsealed = False
            raise Waiting(waiting)
        return chosen

    def ask(
        self, question: Question, who: Unit | str, options: Collection[Any], default: Any
    ) -> Any:
        side, unit = (who, None) if isinstance(who, str) else (who.side, who.id)
        if not self.mode.recorded:
            return self._consult(question, side, unit, options, default)
        if self.sealed_for not in (None, side):
            raise RuleFault("asks one side while another's orders are being sealed")
        if all(option is None for option in options):
            return None
        answer = self._on_record(question, side, unit, options)
        if answer is None:
            decision = Decision(side, unit, question.kind, options, default, question)
            standing = self._by_standing_order(decision) if side in self.mode.standing else ()
            if not standing and side not in self.seats:
                raise Waiting([self.for_a_person(decision)])
            choice = (
                standing[0] if standing else self._consult(question, side, unit, options, default)
            )
            answer = Answer(self.board.round, unit, question.kind, choice, bool(standing))
            self.answers[side].append(answer)
        self.answered[side] += 1
        return answer.choice

    def _consult(
        self,
        question: Question,
        side: str,
        unit: str | None,
        options: Collection[Any],
        default: Any,
    ) -> Any:
        """Have a computer player answer."""
        player = self.mode.players[side]
        tactic = player.tactics.get(question.kind, player.otherwise)
        if tactic is None:
            return default
        decision = Decision(side, unit, question.kind, options, default, question)
        choice = tactic(self.seats[side], decision)
        if choice is not default and choice not in options:
            raise IllegalDecision(
                f"The player '{player.id}' chose {label(choice)} for '{question.kind}', "
                "which is not an option."
            )
        return choice

    def _on_record(
        self, question: Question, side: str, unit: str | None, options: Collection[Any]
    ) -> Answer | None:
        answers, position = self.answers[side], self.answered[side]
        if position >= len(answers):
            return None
        answer = answers[position]
        asked = (self.board.round, unit, question.kind)
        if (answer.round, answer.unit, answer.kind) == asked and answer.choice in options:
            return answer
        self.unfit_answers.append((side, answer))
        del answers[position:]
        return None

    def _by_standing_order(self, decision: Decision) -> list[Any]:
        orders = self.mode.standing[decision.side]
        for order, choice, answers in answers_to(
            decision, orders, self.board, lambda: self.advise(decision)
        ):
            if answers:
                return answers[:1]
            missed = MissedChoice(decision.side, order, decision.kind, choice)
            if missed not in self.missed_choices:
                self.missed_choices.append(missed)
        return []

    def advise(self, decision: Decision) -> Any:
        """What the adviser would choose."""
        if (adviser := self.mode.adviser) is None:
            return decision.default
        return adviser.choose(adviser.take_seat(decision.side, self), decision)

    def for_a_person(self, offered: Decision) -> Decision:
        """A decision with its options listed, and its prompt in words."""
        return evolve(
            offered,
            options=outward(list(offered.options)),
            default=outward(offered.default),
            prompt=offered.worded(self.board),
            sealed=self.sealed_for is not None,
            number=self.answered[offered.side],
            offer=offered.options,
        )

    def _person_rolling_for(self, unit: Unit | None) -> Unit | str | None:
        if unit is None:
            return self.mode.real_dice[0]
        return unit if unit.side in self.mode.real_dice else None


def umpire_of(board: Board) -> Umpire:
    """A board's umpire in full. The board itself knows it only as a `BoardsUmpire`."""
    return cast(Umpire, board.umpire)
