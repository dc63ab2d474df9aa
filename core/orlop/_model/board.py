"""The public state of a game, and what a phase can do with it."""

from collections.abc import Callable, Collection, Mapping
from typing import TYPE_CHECKING, Annotated, Any, Self, TypeVar

from attrs import Factory, define, evolve, frozen

from orlop._base import MOST_ARRIVALS, MOST_UNITS, NAMESAKES_TOLD_APART, RuleFault, RuleValue
from orlop._model.kinds import PHASE, Side
from orlop._model.plain_data import copy_state, shallow_copy
from orlop._model.points import point
from orlop._model.protocols import BoardsUmpire, QuestionKind, Rulebook
from orlop._model.units import Unit

T = TypeVar("T")

GAME_START = "game-start"
SET_UP = "set-up"
ROUND_START = "round-start"
ROUND_END = "round-end"

NOBODY = ""
"""Stands in for a side, as the holder of the secrets that no side knows."""

_ATTACHED = ("budget", "hooked", "hooks", "logging", "plan", "rules", "scenario_title", "umpire")


@frozen
class Result:
    """How a game ended. With no winner, it is a draw."""

    winner: str | None
    rounds: int
    score: dict[str, float]
    honours: dict[str, str | None] = Factory(dict)
    """Who won by each of the ruleset's other measures."""
    losses: dict[str, int] = Factory(dict)
    """How many units each side lost."""


class _Attachments:
    """What the engine attaches to a board for play. None of it is copied or saved with it."""

    heeded = None  # Copies of the games in Orlop 0.1 read this.

    if TYPE_CHECKING:
        outright_winner: str | None
        """The side that a rule has made the winner in this step, which is then the last."""
        rules: Rulebook
        plan: Any
        """The ruleset's part of the scenario."""
        logging: bool
        """Whether anyone reads the log. A phase can skip composing what nobody will read."""
        scenario_title: str
        budget: int
        """The simple operations that rules may do in one step."""
        umpire: BoardsUmpire
        hooks: Mapping[str, Callable[..., RuleValue]]
        """What each `Point` runs in this game."""
        hooked: Collection[str]
    else:
        __slots__ = (*_ATTACHED, "__dict__")
        outright_winner = None


@define(kw_only=True, eq=False)
class Board(_Attachments):
    """The plain, public data of a game. A ruleset subclasses it to add its own."""

    sides: tuple[Side, ...]
    units: dict[str, Any]
    round: int = 0
    phase: Annotated[str, PHASE] = GAME_START
    round_limit: int = 0
    score: dict[Side, float] = Factory(lambda self: dict.fromkeys(self.sides, 0.0), takes_self=True)
    state: dict[str, RuleValue] = Factory(dict)
    """What rules keep on the game and its sides. The values are never changed in place."""
    ending: bool = False
    claims: tuple[str, ...] = ()
    """The sides that a rule has declared to be the winner."""
    winner: Side | None = None
    in_campaign: bool = False
    campaign_winner: Side | None = None
    result: Result | None = None

    def ask(self, question: QuestionKind, who: Unit | str, options: Collection[T], default: T) -> T:
        """Have a side choose, for itself or for a unit. The options must be JSON-ready."""
        return self.umpire.ask(question, who, options, default)

    def is_worth_asking(self, question: QuestionKind) -> bool:
        """False if every side is sure to take the default, and no answers are being kept."""
        return self.umpire.is_worth_asking(question.kind)

    def sealed(self, choose: Callable[[str], T], *, repeatable: bool = False) -> dict[str, T]:
        """Let every side choose at once, in secret.

        `choose` is called with each side. It may ask that side questions, but may not roll or log.
        It is `repeatable` if a second call for a side would ask the same and do no harm, and no
        side's questions depend on another's answers. People's answers are then taken more quickly.
        """
        return self.umpire.sealed(choose, repeatable)

    def roll(self, unit: Unit | None, purpose: str, sides: int = 6, count: int = 1) -> list[int]:
        """Roll dice from the stream that a unit, or the game, has for this purpose."""
        return self.umpire.roll(unit, purpose, sides, count)

    def draw(
        self,
        who: Unit | str | None,
        purpose: str,
        among: int,
        name: Callable[[int], str],
        thing: str,
    ) -> int:
        """Roll one die of `among` sides that stands for drawing a `thing`, such as a card.

        A person with the real ones is asked which was drawn, by the `name` of each number.
        `who` is a unit, or None for the game, or a side that draws from the game's dice unseen.
        """
        return self.umpire.draw(who, purpose, among, name, thing)

    def draw_lot(self, purpose: str, among: int) -> int:
        """A number from 1 to `among`, drawn blind like a card. Nobody is asked to roll for it."""
        return self.umpire.draw_lot(purpose, among)

    def say(self, template: str, /, to: str | None = None, **facts: object) -> None:
        """Log a line for the sides that can see every unit among the facts, or for one side."""
        if self.logging:
            self.umpire.say(template, facts, to)

    def spend(self, work: int) -> None:
        """Count some simple operations against what rules may do in this step."""
        self.umpire.spend(work)

    def secrets(self, side: str) -> dict[str, RuleValue]:
        """What only one side knows. The values are never changed in place."""
        return self.umpire.secrets[side]

    def sees(self, side: str, unit: Unit) -> bool:
        return unit.side == side or why_not_see(self, side, unit) is None

    def name_of(self, unit: Unit) -> str:
        """What to call a unit: its name, or its id if another unit has that name too."""
        if unit.id == unit.name or self.rules.edition < NAMESAKES_TOLD_APART:
            return unit.name
        if unit.name not in self.umpire.shared_names():
            return unit.name
        return unit.id if unit.name in unit.id else f"{unit.name} ({unit.id})"

    def enemy_of(self, side: str) -> str:
        """The other side, in a game of two sides."""
        return self.sides[side == self.sides[0]]

    def supposing(self, **changes: Any) -> Self:
        """A shallow copy with these fields changed, for asking the rules what would then hold."""
        twin = evolve(self, **changes) if changes else shallow_copy(self)
        for name in _ATTACHED:
            setattr(twin, name, getattr(self, name))
        vars(twin).update(vars(self))
        return twin

    def with_secrets_of(self, side: str) -> Self:
        """The same board without the other sides' secrets, so that no rule can give one away."""
        twin = self.supposing()
        vars(twin)["secrets"] = lambda keeper: self.secrets(side) if keeper == side else {}
        return twin

    def hand_over(self, unit: Unit, side: str) -> None:
        """Put a unit, with the secrets kept about it, under another side's control."""
        old, new = self.secrets(unit.side), self.secrets(side)
        for key in [key for key in old if key.partition("@")[2] == unit.id]:
            new[key] = old.pop(key)
        unit.side = side


def _always_seen(board: Board, side: Side, unit: Unit) -> str | None:
    """Whether a side can see an enemy. One that it cannot is not in its view, log or options."""
    return None


why_not_see = point("see", _always_seen)


def copy_board(board: Board) -> Board:
    """A deep copy, with the same rules and scenario."""
    return attach(copy_state(board), board)


def attach(board: Board, model: Board) -> Board:
    """Give a board the same rules and scenario as `model`."""
    board.rules, board.plan, board.budget = model.rules, model.plan, model.budget
    board.scenario_title = model.scenario_title
    return board


def check_room_for_unit(board: Board, arrivals: int) -> None:
    """Check that a rule may add a unit, when this many have joined in play already."""
    if len(board.units) >= MOST_UNITS or arrivals >= MOST_ARRIVALS:
        raise RuleFault(
            f"brings in too many: {MOST_ARRIVALS} can join in play, up to {MOST_UNITS:,} in all"
        )
