"""A vocabulary that several rulesets share, so that one rule can be played in them all."""

import copy
from collections.abc import Callable, Collection
from pathlib import Path
from typing import TypeVar

from attrs import field, frozen

from orlop._base import listing
from orlop._model import Board, Scene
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
    starter: Path | None = field(default=None, repr=False)
    """A short rule called `my-rule`, with an example, which `orlop new rule` starts from."""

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
        """The family's words alone, as one member works them out."""
        narrowed = copy.copy(self.vocabulary)
        narrowed.words = {name: member.words[name] for name in self.vocabulary.words}
        narrowed.fields = {
            owner: {name: member.fields[owner][name] for name in fields}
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


def _shape(declared: Word | Field) -> object:
    if isinstance(declared, Field):
        return declared.kind
    return declared.role, list(declared.given.items()), declared.returns
