"""What a game is made from: a position, what has happened since, and how it is being played."""

from collections.abc import Mapping
from typing import Any

from attrs import Factory, define, field, frozen

from orlop._engine.choosers import Chooser
from orlop._engine.standing_orders import MissedChoice, StandingOrder
from orlop._model import Answer, Board, Entry, Tape, copy_state
from orlop._rules import ComposedRulebook


@frozen
class Snapshot:
    """A game as a step begins. Nothing in it is ever changed."""

    board: Board
    secrets: Mapping[str, Mapping[str, object]] = Factory(dict)
    drawn: Mapping[str, int] = Factory(dict)
    answered: Mapping[str, int] = Factory(dict)
    logged: int = 0
    step: int = 0


@frozen
class Correction:
    """A change made by hand as a step began. With no unit, it is to the game itself."""

    step: int
    unit: str | None
    field: str
    text: str
    """The new value, as a scenario would write it."""


@define
class Record:
    """What has happened so far. Unlike a snapshot, it takes in the current step."""

    answers: dict[str, list[Answer]]
    log: list[Entry] = Factory(list)
    player_dice: Mapping[str, int] = Factory(dict)
    """How many of their own dice the computer players have drawn, by stream."""
    corrections: tuple[Correction, ...] = ()
    missed_choices: tuple[MissedChoice, ...] = ()
    """Kept only for notices. They have no effect on play."""


@define
class PlayMode:
    """Who plays a game, with which dice, and what is kept. It is replaced, never changed."""

    seed: int
    players: Mapping[str, Chooser]
    real_dice: tuple[str, ...] = ()
    """The sides whose dice are decisions. The first rolls the game's own."""
    recorded: bool = True
    """Whether answers are kept, which lets a step be run again."""
    logged: bool = Factory(lambda self: self.recorded, takes_self=True)
    tape: Tape | None = None
    rules: ComposedRulebook | None = None
    """The game's rulebook with listeners added, if it has any."""
    standing: Mapping[str, tuple[StandingOrder, ...]] = Factory(dict)
    """Only for the sides that people play."""
    adviser: Chooser | None = None
    """The computer player whose choices are suggested to people."""


def copy_board(board: Board) -> Board:
    return attach(copy_state(board), board)


def attach(board: Board, model: Board) -> Board:
    """Give a board the rules and scenario of another."""
    board.rules, board.plan, board.budget = model.rules, model.plan, model.budget
    board.scenario_title = model.scenario_title
    return board


@frozen
class Firing:
    """One thing that a rule did, for a trace."""

    rule: str
    where: str
    text: str

    def __str__(self) -> str:
        return f"{self.rule}{f' ({self.where})' if self.where else ''}: {self.text}"


@frozen
class Event:
    """One of the events of a ruleset's vocabulary, as it happened."""

    name: str
    round: int
    given: Mapping[str, Any]
    """JSON-ready, with each unit as its id."""
    seen_by: tuple[str, ...]
    """The sides that could see every unit in it."""
    step: int = field(repr=False)
