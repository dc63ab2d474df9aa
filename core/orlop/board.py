"""The public state of a game, and what a phase can do with it."""

from collections.abc import Callable, Collection, Mapping
from typing import TYPE_CHECKING, Annotated, Any, Protocol, Self, TypeVar

from attrs import Factory, define, evolve, frozen

from orlop.editions import NAMESAKES_TOLD_APART
from orlop.kinds import PHASE, Side

if TYPE_CHECKING:
    from orlop.decisions import Question
    from orlop.rulebook import Rulebook
    from orlop.umpire import Umpire

T = TypeVar("T")

GAME_START = "game-start"
SET_UP = "set-up"
ROUND_START = "round-start"
ROUND_END = "round-end"

_ATTACHED = (
    "ask",
    "budget",
    "heeded",
    "hooks",
    "logging",
    "plan",
    "roll",
    "rules",
    "scenario_title",
    "sealed",
    "secrets",
    "umpire",
)


@define(kw_only=True, eq=False)
class Unit:
    """A playing piece. Units refer to each other by id, and never leave the board's list."""

    id: str
    name: str
    side: Side
    state: dict[str, Any] = Factory(dict)
    """What rules keep on it. The values are never changed in place."""


@frozen
class Result:
    winner: str | None
    rounds: int
    score: dict[str, float]
    honours: dict[str, str | None] = Factory(dict)
    """Who won by each of the ruleset's other measures."""
    losses: dict[str, int] = Factory(dict)
    """How many units each side lost."""


class _Roll(Protocol):
    def __call__(
        self, unit: Unit | None, purpose: str, sides: int = 6, count: int = 1
    ) -> list[int]:
        """Roll dice from the stream that a unit, or the game, has for this purpose."""


class _Ask(Protocol):
    def __call__(
        self, question: "Question", who: Unit | str, options: Collection[T], default: T
    ) -> T:
        """Have a side choose, for itself or for a unit. The options must be JSON-ready."""


class _Sealed(Protocol):
    def __call__(self, choose: Callable[[str], T]) -> dict[str, T]:
        """Let every side choose at once, in secret. `choose` may ask, and nothing else."""


class _Attachments:
    """What a board works with but does not hold: none of this is copied or saved."""

    if TYPE_CHECKING:
        rules: Rulebook
        hooks: Mapping[str, Callable[..., Any]]
        umpire: Umpire
        plan: Any
        """The ruleset's part of the scenario."""
        scenario_title: str
        budget: int
        """The simple operations that rules may do in one step."""
        logging: bool
        """Whether anyone reads the log. A phase can skip composing what nobody will read."""
        heeded: frozenset[str] | None
        """When no answers are kept: the only kinds of decision that any player has views on."""
        roll: _Roll
        ask: _Ask
        sealed: _Sealed
        secrets: Callable[[str], dict[str, Any]]
        """What only one side knows. The values are never changed in place."""
    else:
        __slots__ = (*_ATTACHED, "__dict__")


@define(kw_only=True, eq=False)
class Board(_Attachments):
    """The plain, public data of a game. A ruleset subclasses it to add its own."""

    sides: tuple[Side, ...]
    units: dict[str, Any]
    round: int = 0
    phase: Annotated[str, PHASE] = GAME_START
    round_limit: int = 0
    score: dict[Side, float] = Factory(lambda self: dict.fromkeys(self.sides, 0.0), takes_self=True)
    state: dict[str, Any] = Factory(dict)
    """What rules keep on the game and its sides. The values are never changed in place."""
    ending: bool = False
    claims: tuple[str, ...] = ()
    """The sides that a rule has declared to be the winner."""
    winner: Side | None = None
    in_campaign: bool = False
    campaign_winner: Side | None = None
    result: Result | None = None

    def say(self, template: str, /, to: str | None = None, **facts: Any) -> None:
        """Log a line for the sides that can see every unit among the facts, or for one side."""
        if self.logging:
            self.umpire.say(template, facts, to)

    def sees(self, side: str, unit: Unit) -> bool:
        return unit.side == side or self.hooks["see"](self, side, unit) is None

    def name_of(self, unit: Unit) -> str:
        """What to call a unit: its name, or its id if another unit has that name too."""
        if unit.id == unit.name or self.rules.edition < NAMESAKES_TOLD_APART:
            return unit.name
        if unit.name not in self.umpire.shared_names():
            return unit.name
        return unit.id if unit.name in unit.id else f"{unit.name} ({unit.id})"

    def enemy_of(self, side: str) -> str:
        """In a game of two sides."""
        return self.sides[side == self.sides[0]]

    def supposing(self, **changes: Any) -> Self:
        """A board that shares all but these fields, for asking the rules what would then hold."""
        twin = evolve(self, **changes)
        for name in (*_ATTACHED, *vars(self)):
            setattr(twin, name, getattr(self, name))
        return twin

    def hand_over(self, unit: Unit, side: str) -> None:
        """Put a unit, with the secrets kept about it, under another side's control."""
        old, new = self.secrets(unit.side), self.secrets(side)
        for key in [key for key in old if key.partition("@")[2] == unit.id]:
            new[key] = old.pop(key)
        unit.side = side
