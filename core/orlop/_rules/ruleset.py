"""A game system, as it declares itself to the engine."""

import typing
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, Generic, NoReturn

from attrs import Factory, field, frozen

from orlop._base import InputError, JsonObject
from orlop._model import Board, Rulebook, Scene, Stroke, Unit
from orlop._rules.commentary import Commentary
from orlop._rules.families import Family, Staging
from orlop._rules.guides import Guide
from orlop._rules.measures import Measures
from orlop._rules.ordering import Phase
from orlop._rules.paperwork import Paperwork
from orlop._rules.placing import Placing
from orlop._rules.reader import Section
from orlop._rules.rule import Param
from orlop._rules.topics import Topic
from orlop._rules.vocabulary import Vocabulary
from orlop._rules.wagers import Wager

if TYPE_CHECKING:
    # With defaults, a plain `Ruleset` is still a whole type.
    from typing_extensions import TypeVar

    B = TypeVar("B", bound=Board, default=Any)
    P = TypeVar("P", bound=Section, default=Any)
else:
    B, P = typing.TypeVar("B"), typing.TypeVar("P")


@frozen(kw_only=True, eq=False)
class Edition:
    """How a ruleset used to play, for the stored games that began then."""

    tables: Path | None = None
    """A file of the figures that differed, as `--tables` takes it."""
    points: Mapping[Callable[..., object], Callable[..., object]] = Factory(dict)
    """For each point that differed, what it did when no rule had a say."""
    phases: Mapping[str, Phase] = Factory(dict)
    """All the phases, if any of them differed."""
    wording: Mapping[Callable[..., object], Callable[..., object]] = Factory(dict)
    """For each function that is marked `reworded`, what it gave."""


@frozen(kw_only=True, eq=False)
class Ruleset(Generic[B, P]):
    """`B` is the game's own subclass of `Board`, and `P` the `Section` that its scenarios fill."""

    id: str
    about: str = field(default="", repr=False)
    vocabulary: Vocabulary = field(repr=False)
    plan: type[P] = field(repr=False)
    """The schema of its scenarios, apart from the keys that every scenario has."""
    placing: Placing | None = field(default=None, repr=False)
    """How its scenarios put units on the map. With none, they can be edited only as text."""
    lay_out: Callable[[P, Rulebook], B] = field(repr=False)
    """Checks a plan against the rulebook, and gives the opening board."""
    check: Callable[[B], None] = field(default=lambda board: None, repr=False)
    """Raises `InputError` for an impossible position: a correction's, or an edited save's."""
    set_up: Callable[[B], bool | None] = field(default=lambda board: None, repr=False)
    phases: Mapping[str, Callable[[B], bool | None]] = field(repr=False)
    """One that returns True is run again, as a new step."""
    questions: Sequence[str] = field(default=(), repr=False)
    """The kinds of decision that it asks for, so that a misspelt one can be noticed."""
    offers: Mapping[str, str] = field(factory=dict, repr=False)
    """For a kind of decision, the table whose entries are among its options.

    An option is an entry's id, or a mapping that has the id under the table's name.
    """
    topics: Mapping[str, Topic] = field(factory=dict, repr=False)
    """What rules can advise on. Advice on a question that is left out is not checked."""
    finished: Callable[[B], bool] = field(repr=False)
    """Asked at the end of each round."""
    conclude: Callable[[B], dict[str, str | None]] = field(default=lambda board: {}, repr=False)
    """Settles the score, and says who has won each of its `honours`."""
    draw: Callable[[B, Callable[[Unit], bool]], Scene] = field(repr=False)
    """Pictures the board, with only the units that the second argument accepts."""
    own_notes: Callable[[B, Any], Sequence[str]] = field(default=lambda board, unit: (), repr=False)
    """Notes for a unit's card that only its own side is shown."""
    guide: Guide | None = field(default=None, repr=False)
    paperwork: Paperwork = field(factory=Paperwork, repr=False)
    silhouettes: Mapping[str, Sequence[Stroke]] = field(factory=dict, repr=False)
    muster: Callable[[B], list[JsonObject]] | None = field(default=None, repr=False)
    """For campaigns: the scenario entries, with ids, of the units that go on to the next battle."""
    guess: Callable[[B, str, list[Any]], None] = field(
        default=lambda board, side, hidden: None, repr=False
    )
    """Prepares a game that a side imagines, once the other sides' secrets have been removed.

    It may make some up, and should move or remove the units that are `hidden` from the side.
    """
    standing: Callable[[B, str], float] | None = field(default=None, repr=False)
    """How strong a side still is, in points. With none, a look-ahead goes by the units' cards."""
    horizon: int = field(default=2, repr=False)
    """The rounds that a look-ahead plays, counting the present one."""
    measures: Measures = field(factory=Measures, repr=False)
    rehearsals: Mapping[str, Callable[[B, Any, Any], None]] = field(factory=dict, repr=False)
    """For a kind of decision that tells only much later, brings that about in an imagined game.

    It is given the unit that was asked, and her nearest enemy.
    """
    lost_by: Callable[[B, Any], str | None] = field(default=lambda board, unit: None, repr=False)
    """The side that has lost a unit, if one has."""
    commentary: Commentary | None = field(default=None, repr=False)
    wager: Wager | None = field(default=None, repr=False)
    honours: Mapping[str, str] = field(factory=dict, repr=False)
    """Kinds of victory other than on points: the key of their tally, and their title."""
    params: Sequence[Param] = field(default=(), repr=False)
    round_limit: int = field(default=200, repr=False)
    starter: Path | None = field(default=None, repr=False)
    """A short rule called `my-rule`, with an example, which `orlop new rule` starts from."""
    reference: bool = field(default=False, repr=False)
    """Whether tools should take this one when none is named."""
    migrations: Sequence[Callable[[JsonObject], JsonObject]] = field(
        default=Factory(tuple), repr=False
    )
    """Each takes a saved board one version on. The first version is 1."""
    editions: Mapping[int, Edition] = field(factory=dict, repr=False)
    """How it played before, by the last edition of Orlop in which it did."""

    families: Sequence[Family] = field(default=(), repr=False)
    """The shared vocabularies that it has too, so that their rules can be played in it."""
    stages: Mapping[Family, Callable[[Any], Staging | None]] = field(factory=dict, repr=False)
    """For each family, stages its `example`. None leaves out one that means nothing here."""

    def __attrs_post_init__(self) -> None:
        for family in self.families:
            family.admit(self.vocabulary)

    def family(self, id: str) -> Family | None:
        """The family with this id, if it is a member."""
        return next((family for family in self.families if family.id == id), None)

    @property
    def answers_to(self) -> tuple[str, ...]:
        """What a rule can be `for`, to be played in it: its own id, then its families'."""
        return tuple(dict.fromkeys([self.id, *(family.id for family in self.families)]))

    @property
    def commentary_in_use(self) -> Commentary | None:
        """Its own, or else a family's."""
        shared = (family.commentary for family in self.families)
        return self.commentary or next(filter(None, shared), None)

    @property
    def is_family(self) -> bool:
        """Whether it only stands for a family, and cannot be played."""
        return self.family(self.id) is not None

    def as_in(self, edition: int) -> Edition:
        """What differs for a game that began in this edition of Orlop."""
        last = min((each for each in self.editions if each >= edition), default=0)
        return self.editions.get(last, Edition())

    @property
    def title(self) -> str:
        return self.vocabulary.title

    @property
    def state_version(self) -> int:
        return len(self.migrations) + 1


def standing_for(family: Family) -> Ruleset:
    """A member with no words or phases of its own, to check and list the family's rules in."""

    def refuse(*given: object) -> NoReturn:
        raise InputError(f"{family.title} is a family of games, and cannot itself be played.")

    return Ruleset(
        id=family.id,
        about=family.about,
        vocabulary=family.vocabulary,
        plan=Section,
        lay_out=refuse,
        phases={},
        finished=refuse,
        draw=refuse,
        starter=family.starter,
        families=[family],
    )
