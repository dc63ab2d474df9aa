"""What an `Umpire` starts from: a `Snapshot`, a `Record` and a `PlayMode`."""

from collections.abc import Mapping

from attrs import Factory, define, frozen

from orlop._base import JsonObject
from orlop._engine.choosers import Chooser
from orlop._engine.lessons import Experience
from orlop._engine.standing_orders import MissedChoice, StandingOrder
from orlop._model import Answer, Board, Entry, SuppliedRolls
from orlop._rules import ComposedRulebook


@define  # A frozen one would take three times as long to make.
class Snapshot:
    """A game as a step begins. Nothing in it is ever changed."""

    board: Board
    secrets: Mapping[str, Mapping[str, object]] = Factory(dict)
    drawn: Mapping[str, int] = Factory(dict)
    """How many dice have been rolled, by stream."""
    answered: Mapping[str, int] = Factory(dict)
    """How many answers each side has given."""
    logged: int = 0
    """How many entries the log has."""
    step: int = 0


@frozen
class Correction:
    """A change made by hand as a step began. With no unit, it is to the game itself."""

    step: int
    unit: str | None
    field: str
    text: str
    """The new value, as a scenario would write it."""


@frozen
class RuleChange(Correction):
    """A change to the rules in force as a step began. Its `text` is its line in the log."""

    before: Board
    """The game's opening under the old rules, which holds them."""
    after: Board
    stored: JsonObject
    """The old rules as a save holds them."""


@define
class Record:
    """What has happened so far, including in the step that is under way."""

    answers: dict[str, list[Answer]]
    log: list[Entry] = Factory(list)
    player_dice: Mapping[str, int] = Factory(dict)
    """How many of their own dice the computer players have drawn, by stream."""
    corrections: tuple[Correction, ...] = ()
    missed_choices: tuple[MissedChoice, ...] = ()
    """Kept only for notices. They have no effect on play."""
    experience: Mapping[str, Experience] = Factory(dict)
    """What computer players have learnt, by side. It is never changed in place."""


@define
class PlayMode:
    """Who plays a game, with which dice, and what is kept of it. Copy it to change it."""

    seed: int
    players: Mapping[str, Chooser]
    real_dice: tuple[str, ...] = ()
    """The sides that roll real dice, and are asked for each face. The first rolls the game's."""
    recorded: bool = True
    """Whether answers are kept, which lets a step be run again."""
    logged: bool = Factory(lambda self: self.recorded, takes_self=True)
    supplied_rolls: SuppliedRolls | None = None
    rules: ComposedRulebook | None = None
    """The game's rulebook with listeners added, if it has any."""
    standing: Mapping[str, tuple[StandingOrder, ...]] = Factory(dict)
    """Standing orders, by side. Only the sides that people play have any."""
    adviser: Chooser | None = None
    """The computer player whose choices are suggested to people."""
