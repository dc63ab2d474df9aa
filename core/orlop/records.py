"""What a game is made from: a position, what has happened since, and how it is being played."""

from collections.abc import Mapping
from typing import TYPE_CHECKING

from attrs import Factory, define, frozen

from orlop.board import Board
from orlop.decisions import Answer
from orlop.dice import Tape
from orlop.log import Entry
from orlop.plain_data import copy
from orlop.players import Player
from orlop.standing_orders import StandingOrder

if TYPE_CHECKING:
    from orlop.rulebook import Rulebook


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
    whims: Mapping[str, int] = Factory(dict)
    """The positions of the computer players' own streams."""
    corrections: tuple[Correction, ...] = ()


@define
class Table:
    """How a game is being played, whatever its rules. It is replaced, never changed."""

    seed: int
    players: Mapping[str, Player]
    real_dice: tuple[str, ...] = ()
    """The sides whose dice are decisions. The first rolls the game's own."""
    recorded: bool = True
    """Whether answers are kept, which lets a step be run again."""
    logged: bool = Factory(lambda self: self.recorded, takes_self=True)
    tape: Tape | None = None
    rules: "Rulebook | None" = None
    """The game's rulebook with listeners added, if it has any."""
    standing: Mapping[str, tuple[StandingOrder, ...]] = Factory(dict)
    """Only for the sides that people play."""


def copy_board(board: Board) -> Board:
    return attach(copy(board), board)


def attach(board: Board, model: Board) -> Board:
    """Give a board the rules and scenario of another."""
    board.rules, board.plan, board.budget = model.rules, model.plan, model.budget
    board.scenario_title = model.scenario_title
    return board
