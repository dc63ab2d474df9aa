"""YAML as a tree of located text.

PyYAML would guess at types, reading `No` as false and `0712` as 458, so nothing is converted
here. `orlop.reader` does that, by the type that the schema expects.
"""

import re
from typing import Any

import yaml
from attrs import frozen

from orlop.errors import InputError, Location, Source
from orlop.spelling import slug

DEEPEST_NESTING = 40
MOST_VALUES = 200_000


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
    items: tuple["Node", ...]
    where: Location | None = None


@frozen
class Pairs:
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
    try:
        root = yaml.compose(source.text if text is None else text, _ShallowLoader)
    except yaml.MarkedYAMLError as error:
        raise _syntax_error(source, error) from None
    except (yaml.YAMLError, ValueError, OverflowError) as error:
        problem = str(error).partition("\n")[0]
        raise InputError(f"This is not valid YAML: {problem}.", Location(source, 1)) from None
    if root is None:
        raise InputError("There is nothing in this file.", Location(source, 1))
    return as_pairs(_Converter(source).convert(root, depth=0))


def as_pairs(node: Node) -> Pairs:
    if isinstance(node, Pairs):
        return node
    if isinstance(node, Scalar) and node.empty:
        return Pairs((), node.where)
    raise InputError("Expected keys and values here, such as 'name: value'.", node.where)


class _ShallowLoader(yaml.SafeLoader):
    depth = 0

    def compose_node(self, parent: Any, index: Any) -> Any:
        self.depth += 1
        if self.depth > DEEPEST_NESTING:
            problem = f"it is nested more than {DEEPEST_NESTING} deep"
            raise yaml.MarkedYAMLError(problem=problem, problem_mark=self.peek_event().start_mark)
        node = super().compose_node(parent, index)
        self.depth -= 1
        return node


class _Converter:
    """Expands aliases and merge keys, up to a limit."""

    def __init__(self, source: Source) -> None:
        self.source = source
        self.values = 0

    def convert(self, node: yaml.Node, depth: int) -> Node:
        start, end = node.start_mark, node.end_mark
        width = end.column - start.column if end.line == start.line else 1
        where = Location(self.source, start.line + 1, start.column + 1, width)
        self.values += 1
        if self.values > MOST_VALUES or depth > DEEPEST_NESTING:
            raise InputError(
                f"This file expands past the limit of {MOST_VALUES:,} values, "
                f"{DEEPEST_NESTING} deep. Does an alias repeat itself?",
                where,
            )
        if isinstance(node, yaml.SequenceNode):
            return Items(tuple(self.convert(item, depth + 1) for item in node.value), where)
        if isinstance(node, yaml.MappingNode):
            return self._pairs(node, where, depth + 1)
        assert isinstance(node, yaml.ScalarNode)
        if re.search(r"[\x00-\x09\x0b-\x1f\x7f-\x9f\ud800-\udfff]", node.value):
            raise InputError("Text cannot hold control characters.", where)
        return Scalar(node.value.strip(), where, quoted=bool(node.style))

    def _pairs(self, node: yaml.MappingNode, where: Location, depth: int) -> Pairs:
        found: dict[str, tuple[Scalar, Node]] = {}
        merged: list[Node] = []
        for key_node, value_node in node.value:
            key, value = self.convert(key_node, depth), self.convert(value_node, depth)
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


_ADVICE = {
    "mapping values are not allowed": "Check the indentation, and quote text that holds a colon.",
    "expected ',' or": "Is a comma or a closing bracket missing?",
    "expected <block end>": "Check that this line is indented like its neighbours.",
    "could not find expected ':'": "A key needs a colon and a space after it.",
    "unexpected end of stream": "Is a closing quote missing?",
    "<stream end>": "Is a closing bracket missing?",
    "cannot start any token": "Put this text in quotes.",
}


def _syntax_error(source: Source, error: yaml.MarkedYAMLError) -> InputError:
    problem = error.problem or "it cannot be read"
    mark = error.problem_mark
    if error.context_mark and re.search("stream|expected ':'", problem):
        mark = error.context_mark
    where = Location(source, mark.line + 1, mark.column + 1) if mark else Location(source, 1)
    advice = next((text for sign, text in _ADVICE.items() if sign in problem), None)
    message = (
        f"This is not valid YAML. {advice}" if advice else f"This is not valid YAML: {problem}."
    )
    return InputError(message, where)
