"""Suggesting what to type next. It reads the line as text, since half a line does not parse."""

import re
from collections.abc import Iterator, Mapping

from attrs import frozen

from orlop import Registry
from orlop._base import slug
from orlop._model import SIDE, Kind, ListOf, Maybe, Names
from orlop._rules import GAME, Role
from orlop_dsl.compiler.descriptions import field_line, slot_line, word_line
from orlop_dsl.compiler.functions import FUNCTIONS
from orlop_dsl.compiler.scope import Context
from orlop_dsl.compiler.topics import names_in, topics_of
from orlop_dsl.syntax.keywords import BRANCHES, OPERATORS, keywords_starting
from orlop_dsl.syntax.layout import indent_of, is_blank
from orlop_dsl.tools.checker import Report
from orlop_dsl.tools.keyword_meanings import MEANINGS

_POINTS: dict[str, Role] = {
    "modify": "value",
    "forbid": "permission",
    "allow": "permission",
    "may": "permission",
    "on": "event",
    "wrap": "procedure",
    "replace": "procedure",
}
_FILE = keywords_starting("start", "example")
_RULE = keywords_starting("_declaration")
_RELATION = keywords_starting("relation")
_POSITION = keywords_starting("position")
_DESCRIPTION = keywords_starting("title", "about", "warning", "outcome")
_UNDER = {
    "modify": keywords_starting("adjustment"),
    "forbid": keywords_starting("because"),
    "say": keywords_starting("because"),
    "question": keywords_starting("about", "is_routine", "is_like", "option"),
    "option": _DESCRIPTION,
    "describe": _DESCRIPTION,
}
_ADVISED_OPTION = re.compile(r' *advise +(?:against +)?([\w-]+) +(\[[^]]*)?"[\w-]*')
_COMMENT = re.compile(r'(?:[^"#]|"[^"]*")*#')
_IN_PLAIN_TEXT = re.compile(r'(?:[^"]|"[^"]*")*"(?:[^"{]|\{[^}]*})*')
_STATEMENT = keywords_starting("_statement") | BRANCHES
_EXPRESSION = keywords_starting("expression", "when", "where") | OPERATORS


@frozen
class Suggestion:
    text: str
    kind: str
    about: str = ""


def suggestions(
    report: Report, registry: Registry, rows: list[str], line: int, column: int
) -> list[Suggestion]:
    """For a cursor after `column` characters of a line, which counts from 1."""
    typed = rows[line - 1][:column] if line <= len(rows) else ""
    stem = re.sub(r"\w*$", "", typed)
    headings = _headings(rows, line, indent_of(typed))
    if _COMMENT.match(typed) or (headings and headings[0].startswith("example")):
        return []
    above = [
        each.context for each in report.translations if each.context.rule.tree.where.line <= line
    ]
    if len(headings) == 1 and re.fullmatch(r" *for +([\w-]+ *, *)*[\w-]*", typed):
        targets = [*registry.working_rulesets(), *registry.working_families()]
        return [Suggestion(each.id, "module", each.title) for each in targets]
    if not headings or not above:
        return _keywords(_RULE if headings else _FILE)
    # A rule for several games can use only what they all have.
    last = max((each.rule.tree for each in reversed(above)), key=lambda tree: tree.where.line)
    first, *others = (
        list(_Completer(each, line, stem, headings).suggestions())
        for each in above
        if each.rule.tree is last
    )
    texts = [{each.text for each in other} for other in others]
    return [each for each in first if all(each.text in other for other in texts)]


def _headings(rows: list[str], line: int, indent: int) -> list[str]:
    """The lines that this one is indented under, outermost first."""
    found: list[str] = []
    for row in reversed(rows[: line - 1]):
        if not is_blank(row) and indent_of(row) < indent:
            found.insert(0, row.strip())
            indent = indent_of(row)
    return found


def _keywords(words: set[str]) -> list[Suggestion]:
    return [Suggestion(word, "keyword", MEANINGS.get(word, "")) for word in sorted(words)]


@frozen
class _Completer:
    context: Context
    line: int
    stem: str
    headings: list[str]

    def suggestions(self) -> Iterator[Suggestion]:
        vocabulary, library = self.context.vocabulary, self.context.library
        words = self.stem.split()
        last = words[-1] if words and self.stem.endswith(" ") else ""
        declaring = len(self.headings) == 1
        if path := re.search(r"([A-Za-z_][\w.]*)\.$", self.stem):
            yield from self._fields(path[1])
        elif compared := re.search(
            r'([A-Za-z_][\w.]*) *(?:[=!]?=|in *\[[^]]*?) *"[\w-]*$', self.stem
        ):
            yield from self._names(self._kind_of(compared[1]))
        elif last in _POINTS and (declaring or last == "may"):
            for word in vocabulary.with_role(_POINTS[last]).values():
                yield Suggestion(word.name, "event", word_line(word))
        elif declaring and "phase" in words and last in ("phase", *_POSITION):
            yield from (Suggestion(name, "enum") for name in self.context.phases)
        elif declaring and (last == "despite" or _RELATION.intersection(words[:1])):
            yield from (Suggestion(rule.id, "module", rule.title) for rule in library.rules)
        elif declaring and words in (["add"], ["change"], ["describe"]):
            yield from (Suggestion(name, "class") for name in vocabulary.catalogues)
        elif declaring and words[:1] == ["describe"] and last in vocabulary.catalogues:
            yield from (Suggestion(str(id), "enum", last) for id in library.entries(last))
        elif declaring and words == ["question"]:
            yield from (Suggestion(name, "enum") for name in self.context.asked)
        elif declaring and words in (["advise"], ["advise", "against"]):
            yield from _keywords({"against"} - {*words})
            for topic in topics_of(self.context).values():
                yield Suggestion(topic.name, "enum", topic.about)
        elif advised := _ADVISED_OPTION.fullmatch(self.stem):
            yield from self._options(advised[1])
        elif _IN_PLAIN_TEXT.fullmatch(self.stem):
            return
        elif declaring and not words:
            yield from _keywords(_RULE)
        elif not words and (starters := _UNDER.get(re.split(r"\W", self.headings[-1])[0])):
            yield from _keywords(starters)
        elif not words and (table := re.match(r"(?:add|change) +(\w+)", self.headings[1])):
            yield from self._members(table[1])
        else:
            yield from _keywords(_EXPRESSION if words else _STATEMENT)
            yield from self._values(effects_only=not words)

    def _values(self, effects_only: bool) -> Iterator[Suggestion]:
        vocabulary = self.context.vocabulary
        for word in vocabulary.with_role("effect", "procedure", "value", "query").values():
            if word.pure != effects_only:
                yield Suggestion(word.name, "function", word_line(word))
        for node in self.context.rule.tree.each("table", "helper", "routine"):
            yield Suggestion(node.parts[0].text, "function")
        if not effects_only:
            yield from (
                Suggestion(name, "variable", kind.name) for name, kind in self._variables().items()
            )
            for field in vocabulary.fields[GAME].values():
                yield Suggestion(field.name, "field", field_line(field))
            for name, function in FUNCTIONS.items():
                yield Suggestion(name, "function", f"{function.usage}\n{function.about}")

    def _variables(self) -> Mapping[str, Kind]:
        visible = self.context.findings.visible
        nearest = max((line for line in visible if line <= self.line), default=None)
        found = {name: each.kind for name, each in visible[nearest].items()} if nearest else {}
        heading = self.headings[1] if len(self.headings) > 1 else self.stem
        point = re.match(rf" *(?:{'|'.join(_POINTS)}) +(\w+)", heading)
        word = self.context.vocabulary.words.get(point[1]) if point else None
        unit = self.context.vocabulary.unit
        shown: dict[str, Kind] = {}
        if re.match(r" *(gauge|describe) ", heading):
            shown = {unit.name: unit}
        if re.match(r" *advise ", heading):
            shown = {unit.name: unit, "side": SIDE, "target": unit}
        return {**shown, **(word.given if word else {}), **found}

    def _kind_of(self, path: str) -> Kind | None:
        first, *rest = path.split(".")
        kind = self._variables().get(first) or self._field_kind(GAME, first)
        for name in rest:
            kind = self._field_kind(_bare(kind).name if kind else first, name)
        return kind

    def _field_kind(self, owner: str, name: str) -> Kind | None:
        found = self.context.slots(owner).get(name) or self.context.vocabulary.fields.get(
            owner, {}
        ).get(name)
        return found.kind if found else None

    def _fields(self, path: str) -> Iterator[Suggestion]:
        kind = self._kind_of(path)
        return self._members(
            (kind.item if isinstance(kind, Maybe) else kind).name if kind else path
        )

    def _members(self, owner: str) -> Iterator[Suggestion]:
        for slot in self.context.slots(owner).values():
            yield Suggestion(slot.name, "field", slot_line(slot))
        for field in self.context.vocabulary.fields.get(owner, {}).values():
            yield Suggestion(field.name, "field", field_line(field))

    def _options(self, name: str) -> Iterator[Suggestion]:
        topic = topics_of(self.context).get(slug(name))
        for option in names_in(self.context, topic.kinds if topic else ()):
            if isinstance(option, str):
                yield Suggestion(option, "enum", name)

    def _names(self, kind: Kind | None) -> Iterator[Suggestion]:
        names = _bare(kind) if kind else None
        if isinstance(names, Names):
            in_table = names.name in self.context.vocabulary.catalogues and not names.members
            for member in self.context.library.entries(names.name) if in_table else names.members:
                yield Suggestion(str(member), "enum", names.name)


def _bare(kind: Kind) -> Kind:
    return _bare(kind.item) if isinstance(kind, Maybe | ListOf) else kind
