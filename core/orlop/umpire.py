"""Runs play forward from a snapshot: puts the questions, rolls the dice and keeps the log.

Phases and rules are plain functions, so one that needs an answer from a person cannot wait for
it. The umpire unwinds instead. When the answer comes, a new umpire starts from the same snapshot
with one more answer on record.
"""

from collections.abc import Callable, Collection, Mapping
from typing import TYPE_CHECKING, Any, TypeVar

from attrs import Factory, define, frozen

from orlop.board import Board, Unit
from orlop.decisions import Answer, Decision, Question, label
from orlop.dice import GAME_DICE, Dice, Streams
from orlop.errors import IllegalDecision
from orlop.limits import MOST_DICE, MOST_SIDES, WORK_PER_DIE, Foul
from orlop.log import Entry, compose_entry
from orlop.plain_data import copy, outward
from orlop.players import Player, Seat

if TYPE_CHECKING:
    from orlop.tracing import Firing

T = TypeVar("T")

NOBODY = ""
"""The keeper of secrets that no side knows."""


@frozen
class Snapshot:
    """A game as a step begins. Nothing in it is ever changed."""

    board: Board
    secrets: Mapping[str, Mapping[str, Any]] = Factory(dict)
    drawn: Mapping[str, int] = Factory(dict)
    answered: Mapping[str, int] = Factory(dict)
    logged: int = 0


@define
class Record:
    """What has happened so far. Unlike a snapshot, it takes in the current step."""

    answers: dict[str, list[Answer]]
    log: list[Entry] = Factory(list)
    whims: Mapping[str, int] = Factory(dict)
    """The positions of the computer players' own streams."""


@frozen
class Table:
    """How a game is being played, whatever its rules."""

    seed: int
    players: Mapping[str, Player]
    real_dice: tuple[str, ...] = ()
    """The sides whose dice are decisions. The first rolls the game's own."""
    recorded: bool = True


class Waiting(BaseException):
    """Unwinds a step that needs people's answers. No `except Exception` can swallow it."""

    def __init__(self, decisions: list[Decision]) -> None:
        self.decisions = decisions


class Umpire:
    def __init__(self, snapshot: Snapshot, record: Record, table: Table) -> None:
        self.snapshot = snapshot
        self.table = table
        self.board = board = copy_board(snapshot.board)
        board.umpire = self
        board.logging = table.recorded
        board.hooks = board.rules.explaining if table.recorded else board.rules.hooks
        self.secrets = {
            side: dict(snapshot.secrets.get(side, ())) for side in (*board.sides, NOBODY)
        }
        self.streams = Streams(f"dice {table.seed}", snapshot.drawn)
        self.dice: Dice = self.streams
        self.whims = Streams(f"players {table.seed}", record.whims)
        self.answers = {side: list(answers) for side, answers in record.answers.items()}
        self.answered = {side: snapshot.answered.get(side, 0) for side in board.sides}
        self.log = record.log[: snapshot.logged]
        self.seats: dict[str, Seat[Board]] = {side: Seat(side, self) for side in table.players}
        self.sealed_for: str | None = None
        self.work_left = board.budget
        self.firings: list[Firing] = []
        self.misfits: list[tuple[str, Answer]] = []
        """For each side, the first recorded answer that no longer fitted the question."""

    def record(self) -> Record:
        return Record(dict(self.answers), self.log, self.whims.drawn)

    def take_snapshot(self) -> None:
        self.snapshot = Snapshot(
            copy_board(self.board),
            {side: dict(secrets) for side, secrets in self.secrets.items()},
            dict(self.streams.drawn),
            dict(self.answered),
            len(self.log),
        )

    def spend(self, work: int) -> None:
        self.work_left -= work
        if self.work_left < 0:
            raise Foul("does too much in one phase")

    def roll(self, unit: Unit | None, purpose: str, sides: int, count: int) -> list[int]:
        if not (0 <= count <= MOST_DICE and 1 <= sides <= MOST_SIDES):
            raise Foul(
                f"rolls {count}d{sides}, but a roll has 0 to {MOST_DICE:,} dice "
                f"of 1 to {MOST_SIDES:,} sides"
            )
        if self.sealed_for is not None:
            raise Foul("rolls dice while orders are being sealed")
        self.spend(WORK_PER_DIE * count)
        if self.table.real_dice and (roller := self._person_rolling_for(unit)):
            question = Question("die", f"Roll a d{sides} for {{unit}} ({purpose}).")
            faces = range(1, sides + 1)
            thrown = self.streams.roll(unit.id if unit else GAME_DICE, purpose, sides, count)
            return [self.ask(question, roller, faces, face) for face in thrown]
        return self.dice.roll(unit.id if unit else GAME_DICE, purpose, sides, count)

    def say(
        self, template: str, facts: Mapping[str, Any], to: str | None, rule: str | None = None
    ) -> None:
        if self.sealed_for is not None:
            raise Foul("writes to the log while orders are being sealed")
        self.log.append(compose_entry(self.board, template, facts, to, rule))

    def sealed(self, choose: Callable[[str], T]) -> dict[str, T]:
        if self.sealed_for is not None:
            raise Foul("seals orders while orders are being sealed")
        chosen: dict[str, T] = {}
        waiting: list[Decision] = []
        for side in self.board.sides:
            self.sealed_for = side
            try:
                chosen[side] = choose(side)
            except Waiting as wait:
                waiting += wait.decisions
            finally:
                self.sealed_for = None
        if waiting:
            raise Waiting(waiting)
        return chosen

    def ask(
        self, question: Question, who: Unit | str, options: Collection[Any], default: Any
    ) -> Any:
        side, unit = (who, None) if isinstance(who, str) else (who.side, who.id)
        if not self.table.recorded:
            return self._consult(question, side, unit, options, default)
        if self.sealed_for not in (None, side):
            raise Foul("asks one side while another's orders are being sealed")
        if all(option is None for option in options):
            return None
        answer = self._on_record(question, side, unit, options)
        if answer is None:
            if side not in self.seats:
                raise Waiting([self._decision(question, side, unit, options, default)])
            choice = self._consult(question, side, unit, options, default)
            answer = Answer(self.board.round, unit, question.kind, choice)
            self.answers[side].append(answer)
        self.answered[side] += 1
        return answer.choice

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
        self.misfits.append((side, answer))
        del answers[position:]
        return None

    def _consult(
        self, question: Question, side: str, unit: str | None, options: Any, default: Any
    ) -> Any:
        player = self.table.players[side]
        tactic = player.tactics.get(question.kind, player.otherwise)
        if tactic is None:
            return default
        choice = tactic(
            self.seats[side], Decision(side, unit, question.kind, options, default, question)
        )
        if choice not in options:
            raise IllegalDecision(
                f"The player '{player.id}' chose {label(choice)} for '{question.kind}', "
                "which is not an option."
            )
        return choice

    def _decision(
        self, question: Question, side: str, unit: str | None, options: Any, default: Any
    ) -> Decision:
        name = self.board.units[unit].name if unit else "the game"
        return Decision(
            side,
            unit,
            question.kind,
            outward(list(options)),
            outward(default),
            question,
            prompt=question.prompt.format(unit=name),
            sealed=self.sealed_for is not None,
            number=self.answered[side],
            offer=options,
        )

    def _person_rolling_for(self, unit: Unit | None) -> Unit | str | None:
        if unit is None:
            return self.table.real_dice[0]
        return unit if unit.side in self.table.real_dice else None


def copy_board(board: Board) -> Board:
    return attach(copy(board), board)


def attach(board: Board, model: Board) -> Board:
    """Give a board the rules and scenario of another."""
    board.rules, board.plan, board.budget = model.rules, model.plan, model.budget
    return board
