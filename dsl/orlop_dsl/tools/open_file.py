"""A rule file as an editor has it open: its faults, what its words mean, and what could come next.

Places are offsets into the text as it was typed. The language server and the table's workshop both
work through this.
"""

import re
from collections.abc import Iterator
from pathlib import Path

from attrs import frozen

from orlop import OrlopError, Registry, Source
from orlop._base import Location, typed_source
from orlop._rules import RULES_SUFFIX
from orlop_dsl.tools.as_typed import AsTyped
from orlop_dsl.tools.checker import Report, check
from orlop_dsl.tools.completion import Suggestion, suggestions
from orlop_dsl.tools.keyword_meanings import MEANINGS

_FIRST_WORD = re.compile(r" *(\w+)(?=[ :]|$)(?! *=)")


@frozen
class Meaning:
    """What the word from `start` up to `end` refers to."""

    start: int
    end: int
    about: str
    """Its usage on one line, and then what it is."""
    definition: Location | None = None


class OpenFile:
    def __init__(
        self, name: str, text: str, registry: Registry, folder: Path | None = None
    ) -> None:
        name = name if name.lower().endswith(RULES_SUFFIX) else name + RULES_SUFFIX
        self._typed, self._registry = AsTyped(text), registry
        self.source = Source(name, "")
        try:
            self.source = typed_source(name, text, folder)
            self.report = check([self.source], registry)
        except OrlopError as fault:
            self.report = Report([fault])

    def _offsets(self, where: Location) -> tuple[int, int]:
        start = where.column - 1
        return self._typed.offsets(where.line - 1, start, start + max(where.width, 1))

    def suggestions(self, offset: int) -> list[Suggestion]:
        row, column = self._typed.place(offset)
        rows = self.source.text.split("\n")
        return suggestions(self.report, self._registry, rows, row + 1, column)

    def meanings(self) -> Iterator[Meaning]:
        """Where two are of one word, the first is the better."""
        for translation in self.report.translations:
            for mention in translation.context.findings.mentions:
                yield Meaning(*self._offsets(mention.where), mention.about, mention.definition)
        is_example = False
        for line, row in enumerate(self.source.text.split("\n"), start=1):
            if not (word := _FIRST_WORD.match(row)):
                continue
            if word[1] in MEANINGS and not (is_example and word.start(1)):
                where = Location(self.source, line, word.start(1) + 1, len(word[1]))
                yield Meaning(*self._offsets(where), MEANINGS[word[1]])
            is_example = is_example if word.start(1) else word[1] == "example"

    def meaning_at(self, offset: int) -> Meaning | None:
        return next((each for each in self.meanings() if each.start <= offset <= each.end), None)
