"""A vocabulary that several rulesets share, so that one rule can be played in them all."""

import copy
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any, TypeVar

from attrs import field, frozen

from orlop._base import JsonObject, Option, listing
from orlop._model import Board, Decision, Scene
from orlop._rules.commentary import Commentary
from orlop._rules.reader import Section
from orlop._rules.topics import Topic
from orlop._rules.vocabulary import Field, Vocabulary, Word

W = TypeVar("W", Word, Field)


@frozen(kw_only=True, eq=False)
class Family:
    """A ruleset that lists it among its `families` gains these words."""

    id: str
    about: str = field(default="", repr=False)
    vocabulary: Vocabulary = field(repr=False)
    each_declares: Collection[str] = field(default=(), repr=False)
    """The words and fields that only a member can work out. It may declare the others too."""
    overlay: Callable[[Board, Scene], Scene] = field(default=lambda board, scene: scene, repr=False)
    """Adds what the family's words have put on the map to a member's own picture."""
    example: type[Section] | None = field(default=None, repr=False)
    """The schema of an example that is written once, and that each member stages."""
    starter: Path | None = field(default=None, repr=False)
    """A short rule called `my-rule`, with an example, which `orlop new rule` starts from."""
    template: Path | None = field(default=None, repr=False)
    """The folder of a small member, called `my-package`, which `orlop new ruleset` copies."""
    commentary: Commentary | None = field(default=None, repr=False)
    """For the members that have none of their own."""
    topics: Mapping[str, Topic] = field(factory=dict, repr=False)
    """What its rules can advise on. Each member has a question or a topic of that name."""

    @property
    def title(self) -> str:
        return self.vocabulary.title

    def admit(self, member: Vocabulary) -> None:
        """Give a ruleset's vocabulary the words that it lacks, and check those that it has."""
        faults = self._merged(self.vocabulary.words, member.words)
        for owner, fields in self.vocabulary.fields.items():
            faults += self._merged(fields, member.fields.setdefault(owner, {}))
        member.kinds = self.vocabulary.kinds | member.kinds
        if faults:
            raise TypeError(f"{member.title} must declare {listing(faults)} as {self.title} does")

    def words_in(self, member: Vocabulary) -> Vocabulary:
        """The family's words alone, as one member works them out.

        A field that the family can work out stays its own, whatever a member means by that name.
        """
        narrowed = copy.copy(self.vocabulary)
        narrowed.words = {name: member.words[name] for name in self.vocabulary.words}
        narrowed.fields = {
            owner: {
                name: member.fields[owner][name] if name in self.each_declares else field
                for name, field in fields.items()
            }
            for owner, fields in self.vocabulary.fields.items()
        }
        return narrowed

    def _merged(self, ours: dict[str, W], theirs: dict[str, W]) -> list[str]:
        for name, each in ours.items():
            if name not in self.each_declares:
                theirs.setdefault(name, each)
        return [
            f"'{name}'"
            for name, each in ours.items()
            if name not in theirs or _shape(theirs[name]) != _shape(each)
        ]


@frozen(kw_only=True)
class Staging:
    """A family's example, in one member's own terms."""

    scenario: JsonObject
    """The scenario's keys, apart from its units."""
    units: Sequence[JsonObject]
    """An entry for each of the example's units, in order."""
    phases: Mapping[str, Callable[[Any], bool | None]]
    """What is played in each round, in place of the game's own phases."""
    arrange: Callable[[Any], None] = lambda board: None
    """Changes the board once it is set up."""
    choose: Callable[[Decision], Option] = lambda decision: decision.default
    """Answers the decisions for which the example gives no order."""
    refusals: Callable[[Any], Iterable[tuple[str, str]]] = lambda board: ()
    """Asked at the end: each unit that could not do as the example says, and why."""


def _shape(declared: Word | Field) -> object:
    if isinstance(declared, Field):
        return declared.kind
    return declared.role, list(declared.given.items()), declared.returns
