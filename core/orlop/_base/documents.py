"""YAML as a tree of located text.

PyYAML would guess at types, reading `No` as false and `0712` as 458, so nothing is converted
here. A `Reader` does that, by the type that the schema expects.
"""

import re
from collections.abc import Iterator
from typing import Any

import yaml
from attrs import frozen

from orlop._base.errors import InputError, Location, Source
from orlop._base.spelling import slug

DEEPEST_NESTING = 40
MOST_VALUES = 200_000
_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


@frozen
class Scalar:
    """A piece of text. One that came from a call or a command line has no location."""

    text: str
    where: Location | None = None
    quoted: bool = False

    @property
    def empty(self) -> bool:
        return not self.quoted and self.text in ("", "~", "null")


@frozen
class Items:
    """A YAML list."""

    items: tuple["Node", ...]
    where: Location | None = None


@frozen
class Pairs:
    """A YAML mapping. Its keys match whatever their case or spacing."""

    pairs: tuple[tuple[Scalar, "Node"], ...]
    where: Location | None = None

    def get(self, key: str) -> "Node | None":
        return next((value for name, value in self.pairs if slug(name.text) == slug(key)), None)

    def without(self, *keys: str) -> "Pairs":
        dropped = set(map(slug, keys))
        kept = tuple(pair for pair in self.pairs if slug(pair[0].text) not in dropped)
        return Pairs(kept, self.where)

    def over(self, defaults: "Pairs") -> "Pairs":
        """These pairs, and those of the defaults that they leave out."""
        inherited = defaults.without(*(key.text for key, _ in self.pairs))
        return Pairs(self.pairs + inherited.pairs, self.where)


Node = Scalar | Items | Pairs


def parse_document(source: Source, text: str | None = None) -> Pairs:
    """A source's keys and values. `text` is the part of it to read, with the rest blanked."""
    events = yaml.parse(source.text if text is None else text, _LOADER)
    try:
        roots = [
            _Composer(source, events).node(next(events), 0)
            for event in events
            if isinstance(event, yaml.DocumentStartEvent)
        ]
    except yaml.MarkedYAMLError as error:
        raise _syntax_error(source, error) from None
    except (yaml.YAMLError, ValueError, OverflowError) as error:
        problem = str(error).partition("\n")[0]
        raise InputError(f"This is not valid YAML: {problem}.", Location(source, 1)) from None
    roots = [root for root in roots if not (isinstance(root, Scalar) and root.empty)]
    if not roots:
        raise InputError("There is nothing in this file.", Location(source, 1))
    if len(roots) > 1:
        raise InputError("A file holds one document. Remove the '---' above this.", roots[1].where)
    return as_pairs(roots[0])


def as_pairs(node: Node) -> Pairs:
    if isinstance(node, Pairs):
        return node
    if isinstance(node, Scalar) and node.empty:
        return Pairs((), node.where)
    raise InputError("Expected keys and values here, such as 'name: value'.", node.where)


class _Composer:
    """Builds nodes from the parser's events, and limits what aliases could expand to."""

    def __init__(self, source: Source, events: Iterator[yaml.Event]) -> None:
        self.source = source
        self.events = events
        self.values = 0
        self.anchors: dict[str, tuple[Node, int]] = {}

    def node(self, event: Any, depth: int) -> Node:
        start, end = event.start_mark, event.end_mark
        width = end.column - start.column if end.line == start.line else 1
        where = Location(self.source, start.line + 1, start.column + 1, width)
        if depth > DEEPEST_NESTING:
            raise InputError(f"This is nested more than {DEEPEST_NESTING} deep.", where)
        before = self.values
        node: Node
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self.anchors:
                raise InputError(f"The alias '*{event.anchor}' has no anchor above it.", where)
            node, size = self.anchors[event.anchor]
            self.values += size * (depth + 1)  # Depth counts, or aliases could nest without limit.
        elif isinstance(event, yaml.SequenceStartEvent):
            node = Items(tuple(self._children(depth)), where)
        elif isinstance(event, yaml.MappingStartEvent):
            node = self._pairs(list(self._children(depth)), where)
        elif re.search(r"[\x00-\x09\x0b-\x1f\x7f-\x9f\ud800-\udfff]", event.value):
            raise InputError("Text cannot hold control characters.", where)
        else:
            node = Scalar(event.value.strip(), where, quoted=bool(event.style))
        self.values += 1
        if self.values > MOST_VALUES:
            raise InputError(f"This file expands past the limit of {MOST_VALUES:,} values.", where)
        if event.anchor and not isinstance(event, yaml.AliasEvent):
            self.anchors[event.anchor] = node, self.values - before
        return node

    def _children(self, depth: int) -> Iterator[Node]:
        while not isinstance(event := next(self.events), yaml.CollectionEndEvent):
            yield self.node(event, depth + 1)

    def _pairs(self, children: list[Node], where: Location) -> Pairs:
        found: dict[str, tuple[Scalar, Node]] = {}
        merged: list[Node] = []
        for key, value in zip(children[::2], children[1::2], strict=True):
            if not isinstance(key, Scalar):
                raise InputError("A key must be a plain name.", key.where)
            if key.text == "<<":
                merged += value.items if isinstance(value, Items) else [value]
            elif (earlier := found.get(slug(key.text))) and earlier[0].where and key.where:
                raise InputError(
                    f"'{key.text}' is given twice, on lines {earlier[0].where.line} and "
                    f"{key.where.line}. Keep one, or join them.",
                    key.where,
                )
            else:
                found[slug(key.text)] = key, value
        pairs = Pairs(tuple(found.values()), where)
        for defaults in merged:
            pairs = pairs.over(as_pairs(defaults))
        return pairs


# By the wording of libyaml's parser or of PyYAML's own.
_ADVICE = {
    "mapping values are not allowed": "Check the indentation, and quote text that holds a colon.",
    "expected ',' or": "Is a comma or a closing bracket missing?",
    "expected (<block end>|key|'-')": "Check that this line is indented like its neighbours.",
    "expected ':'": "A key needs a colon and a space after it.",
    "unexpected end of stream": "Is a closing quote missing?",
    "node content": "Is a value or a closing bracket missing?",
    "cannot start any token": "Put this text in quotes.",
}


def _syntax_error(source: Source, error: yaml.MarkedYAMLError) -> InputError:
    problem = error.problem or "it cannot be read"
    mark = error.problem_mark
    if error.context_mark and re.search("end of stream|expected ':'", problem):
        mark = error.context_mark
    where = Location(source, mark.line + 1, mark.column + 1) if mark else Location(source, 1)
    advice = next((text for sign, text in _ADVICE.items() if re.search(sign, problem)), None)
    message = (
        f"This is not valid YAML. {advice}" if advice else f"This is not valid YAML: {problem}."
    )
    return InputError(message, where)
