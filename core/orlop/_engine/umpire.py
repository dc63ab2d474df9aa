"""Runs play forward from a snapshot: puts the questions, rolls the dice and keeps the log.

Phases and rules are plain functions, so one that needs an answer from a person cannot wait for it.
The umpire raises `Waiting` instead, which abandons the step. When the answer comes, a new umpire
runs the step again from the same snapshot, with one more answer on record.

A sealed block is a call of `Board.sealed`, in which all sides answer at once and in secret.
"""

from collections import Counter
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import TypeVar, cast

from orlop._base import (
    MOST_DICE,
    MOST_SIDES,
    WORK_PER_DIE,
    IllegalDecision,
    Option,
    RuleFault,
    RuleValue,
)
from orlop._engine.bans import BanNotes
from orlop._engine.observations import Event, Firing
from orlop._engine.real_dice import DieQuestion, EnteredDie, question_for_die, question_for_draw
from orlop._engine.records import PlayMode, Record, Snapshot
from orlop._engine.rounds import steps_of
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
    SuppliedDice,
    Unit,
    compose_entry,
    copy_board,
    json_ready,
    label,
)
from orlop._rules import Ban, ComposedRulebook, rulebook_of

T = TypeVar("T")


class Waiting(BaseException):
    """Abandons a step that needs people's answers. No `except Exception` can swallow it."""

    def __init__(self, decisions: list[Decision]) -> None:
        self.decisions = decisions


class Umpire:
    """Plays from a snapshot until the game ends or needs a person.

    Once it has stopped, a game and its clones can share it. Only `answer_in_place` and `discard`
    change it then, and neither does if it is `shared`.
    """

    is_imagined = False
    """Whether this is only a game that a player imagines, in which nothing is counted."""

    __slots__ = (
        "_shared_names",
        "answered",
        "answers",
        "bans",
        "board",
        "choose_again",
        "corrections",
        "decisions",
        "dice",
        "entered_dice",
        "events",
        "experience",
        "fired",
        "firings",
        "log",
        "missed_choices",
        "mode",
        "player_dice",
        "rules",
        "sealed_for",
        "seals",
        "seats",
        "secrets",
        "shared",
        "snapshot",
        "step",
        "steps",
        "streams",
        "unfit_answers",
        "unsealed",
        "work_left",
    )

    def __init__(self, snapshot: Snapshot, record: Record, mode: PlayMode) -> None:
        self.snapshot = snapshot
        self.mode = mode
        self.shared = False
        """Whether a game has been copied while it had this umpire."""
        self.board = board = copy_board(snapshot.board)
        board.umpire = self
        board.logging = mode.logged
        self.secrets: dict[str, dict[str, RuleValue]] = {}
        self.answered: dict[str, int] = {}
        for side in board.sides:
            self.secrets[side], self.answered[side] = {}, snapshot.answered.get(side, 0)
        self.secrets[NOBODY] = {}
        for keeper, kept in snapshot.secrets.items():
            if kept:
                self.secrets[keeper].update(kept)
        self.streams = Streams(f"dice {mode.seed}", snapshot.drawn)
        self.dice: Dice = (
            SuppliedDice(mode.supplied_rolls, self.streams) if mode.supplied_rolls else self.streams
        )
        self.entered_dice: list[EnteredDie] = []
        """The real dice that people have given, since this umpire began."""
        self.player_dice = Streams(f"players {mode.seed}", record.player_dice)
        self.experience = record.experience
        self.answers = {side: list(answers) for side, answers in record.answers.items()}
        self.corrections = record.corrections
        self.step = snapshot.step
        self.log = record.log[: snapshot.logged]
        self.sealed_for: str | None = None
        self.seals: list[dict[str, int]] = []
        """For each sealed block of this step, how many answers each side had given before it."""
        self.unsealed = True
        """False if it stopped inside a sealed block, with some side yet to answer."""
        self.choose_again: Callable[[str], object] | None = None
        """That block's function, if it is repeatable."""
        self.work_left = board.budget
        self.firings: list[Firing] = []
        self.fired: dict[str, list[int]] = {}
        """When rules are counted: the rounds in which each has done something."""
        self.events: list[Event] = []
        """The events that have had a listener, since this umpire began."""
        self.unfit_answers: list[tuple[str, Answer]] = []
        """For each side, the first recorded answer that no longer fitted the question."""
        self.missed_choices = record.missed_choices and tuple(
            each for each in record.missed_choices if each.order in mode.standing.get(each.side, ())
        )
        """The choices that were not options, of the standing orders that still stand."""
        self._shared_names: tuple[tuple[int, int], set[str]] = ((0, 0), set())
        self.put_under(mode.rules or rulebook_of(board))
        self.seats: dict[str, object] = {}
        for side, player in mode.players.items():
            self.seats[side] = player.take_seat(side, self)

    def put_under(self, rules: ComposedRulebook) -> None:
        board = self.board
        board.rules = self.rules = rules
        self.steps = rules.derive(steps_of)
        board.hooks = rules.explaining if self.mode.logged else rules.hooks
        board.hooked = rules.hooked
        self.bans: BanNotes | None = None
        if self.mode.logged and rules.noting_bans:
            self.take_note_of_bans()
        else:
            self.shortcut_board()

    def take_note_of_bans(self) -> None:
        """From now on, have sides told of the bans that their units meet, if any rule has one."""
        if noting := self.rules.noting_bans:
            self.bans = BanNotes(self.board, lambda: self.sealed_for is not None)
            self.board.hooks = {**self.board.hooks, **noting}
            self.shortcut_board()

    def note_ban(self, board: Board, ban: Ban, given: Sequence[object], reason: str) -> None:
        if self.bans:
            self.bans.note(board, ban, given, reason)

    def shortcut_board(self) -> None:
        """Have the board's busiest methods come straight here, to save a call on each use."""
        shortcuts = vars(self.board)
        shortcuts["ask"] = self.bans.around(self.ask) if self.bans else self.ask
        shortcuts["roll"] = self.roll
        shortcuts["spend"] = self.spend
        shortcuts["secrets"] = self.secrets.__getitem__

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
            self.missed_choices,
            self.experience,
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

    def discard(self) -> None:
        """Let go of the board, so that the two are freed at once and not by the cycle collector."""
        # A copy of the game may still need it, and so may a computer player that kept its seat.
        if not self.shared and not self.seats:
            self.bans = self.choose_again = None
            del self.board

    def spend(self, work: int) -> None:
        self.work_left -= work
        if self.work_left < 0:
            raise RuleFault("does too much in one phase")

    @contextmanager
    def unpaid(self) -> Iterator[None]:
        """For work that only informs players: it has a step's budget, and takes none from play."""
        left, self.work_left = self.work_left, self.board.budget
        try:
            yield
        finally:
            self.work_left = left

    def roll(self, unit: Unit | None, purpose: str, sides: int = 6, count: int = 1) -> list[int]:
        if not (0 <= count <= MOST_DICE and 1 <= sides <= MOST_SIDES):
            raise RuleFault(
                f"rolls {count}d{sides}, but a roll has 0 to {MOST_DICE:,} dice "
                f"of 1 to {MOST_SIDES:,} sides"
            )
        if self.sealed_for is not None:
            raise RuleFault("rolls dice while orders are being sealed")
        self.spend(WORK_PER_DIE * count)
        thrown = [*self.dice.roll(unit.id if unit else GAME_DICE, purpose, sides, count)]
        if self.mode.real_dice and (roller := self._person_rolling_for(unit)):
            for place, face in enumerate(thrown):
                question = question_for_die(self.rules, unit, purpose, sides, count, thrown[:place])
                thrown[place] = self._ask_for_die(question, roller, face)
        return thrown

    def draw(
        self,
        who: Unit | str | None,
        purpose: str,
        among: int,
        name: Callable[[int], str],
        thing: str,
    ) -> int:
        unit = None if isinstance(who, str) else who
        if not (self.mode.real_dice and (drawer := self._person_rolling_for(who))):
            if isinstance(who, str):
                return self.draw_lot(purpose, among)
            return self.roll(unit, purpose, among, 1)[0]
        (drawn,) = self.dice.roll(unit.id if unit else GAME_DICE, purpose, among, 1)
        question = question_for_draw(who, purpose, among, name, thing)
        return self._ask_for_die(question, drawer, drawn, name)

    def draw_lot(self, purpose: str, among: int) -> int:
        return self.dice.roll(GAME_DICE, purpose, among, 1)[0]

    def say(
        self, template: str, facts: Mapping[str, object], to: str | None, rule: str | None = None
    ) -> None:
        if self.sealed_for is not None:
            raise RuleFault("writes to the log while orders are being sealed")
        self.log.append(compose_entry(self.board, template, facts, to, rule))

    def sealed(self, choose: Callable[[str], T], repeatable: bool) -> dict[str, T]:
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
            self.choose_again = choose if repeatable else None
            raise Waiting(waiting)
        return chosen

    def ask(
        self, question: Question, who: Unit | str, options: Collection[Option], default: Option
    ) -> Option:
        """The answer on record, or else a standing order's, or else a computer player's.

        With none of those it raises `Waiting`, for a person to answer.
        """
        side, unit = (who, None) if isinstance(who, str) else (who.side, who.id)
        kind, mode = question.kind, self.mode
        if mode.recorded:
            if self.sealed_for is not None and self.sealed_for != side:
                raise RuleFault("asks one side while another's orders are being sealed")
            on_record = self.answered[side] < len(self.answers[side])
            if on_record and (answer := self._take_from_record(kind, side, unit, options)):
                return answer.choice
            if not _offers_anything(options):
                return None
        player = mode.players.get(side)
        if player is None:
            decision = Decision(side, unit, kind, options, default, question)
            if side in mode.standing and (chosen := self._by_standing_order(decision)):
                self._put_on_record(side, Answer(self.board.round, unit, kind, chosen[0], True))
                return chosen[0]
            raise Waiting([self.for_a_person(decision)])
        choice = default
        if tactic := player.tactics.get(kind, player.otherwise):
            choice = tactic(
                self.seats[side], Decision(side, unit, kind, options, default, question)
            )
            if choice is not default and choice not in options:
                raise IllegalDecision(
                    f"The player '{player.id}' chose {label(choice)} for '{kind}', "
                    "which is not an option."
                )
        if mode.recorded:
            self._put_on_record(side, Answer(self.board.round, unit, kind, choice))
        return choice

    def is_worth_asking(self, kind: str) -> bool:
        if self.mode.recorded:
            return True
        for player in self.mode.players.values():
            if player.otherwise or kind in player.tactics:
                return True
        return False

    def _take_from_record(
        self, kind: str, side: str, unit: str | None, options: Collection[Option]
    ) -> Answer | None:
        """The side's next recorded answer. If it does not fit, it and the rest are dropped."""
        answers, position = self.answers[side], self.answered[side]
        answer = answers[position]
        fits = answer.kind == kind and answer.unit == unit and answer.round == self.board.round
        fits = fits and answer.choice in options
        # With nothing on offer nobody was asked, so the answer is to a later question.
        if not (fits and answer.choice is not None) and not _offers_anything(options):
            return None
        if fits:
            self.answered[side] += 1
            return answer
        self.unfit_answers.append((side, answer))
        del answers[position:]
        return None

    def _put_on_record(self, side: str, answer: Answer) -> None:
        self.answers[side].append(answer)
        self.answered[side] += 1

    def _by_standing_order(self, decision: Decision) -> list[Option]:
        """A list of the one option that a standing order picks, or an empty list."""
        orders = self.mode.standing[decision.side]
        for order, choice, answers in answers_to(
            decision, orders, self.board, lambda: self.advise(decision)
        ):
            if answers:
                return answers[:1]
            missed = MissedChoice(decision.side, order, decision.kind, choice)
            if missed not in self.missed_choices:
                self.missed_choices += (missed,)
        return []

    def advise(self, decision: Decision) -> Option:
        """What the adviser would choose."""
        if (adviser := self.mode.adviser) is None:
            return decision.default
        return adviser.choose(adviser.take_seat(decision.side, self), decision)

    def for_a_person(self, decision: Decision) -> Decision:
        """Fill in a decision, with its options listed and its prompt in words."""
        about = decision.question.about
        notes = self.bans.on_this_decision if self.bans else ()
        decision.offer = offer = decision.options
        decision.options = json_ready([*iter(offer)])  # Or `list` would first count lazy options.
        decision.default = json_ready(decision.default)
        decision.prompt = decision.worded(self.board)
        decision.sealed = self.sealed_for is not None
        decision.number = self.answered[decision.side]
        decision.notes = (about, *notes) if about else notes
        return decision

    def _ask_for_die(
        self, die: DieQuestion, who: Unit | str, default: int, name: Callable[[int], str] = str
    ) -> int:
        side, unit = (who, None) if isinstance(who, str) else (who.side, who.id)
        number = self.answered[side]
        face: int = self.ask(die, who, range(1, die.sides + 1), default)
        meaning = unit, die.purpose, die.sides, len(die.entered), name(face)
        self.entered_dice.append(EnteredDie(side, number, meaning))
        return face

    def _person_rolling_for(self, who: Unit | str | None) -> Unit | str | None:
        if who is None:
            return self.mode.real_dice[0]
        return who if (who if isinstance(who, str) else who.side) in self.mode.real_dice else None


def _offers_anything(options: Collection[Option]) -> bool:
    for option in options:  # noqa: SIM110 (a generator costs as much as the rest of asking)
        if option is not None:
            return True
    return False


def umpire_of(board: Board) -> Umpire:
    """A board's umpire in full. The board itself knows it only as a `BoardsUmpire`."""
    return cast(Umpire, board.umpire)
