"""Checking the keys of a rule's own `table`, and writing the test that selects each row."""

import math
import re
from collections.abc import Iterator
from itertools import pairwise

from attrs import frozen

from orlop import InputError
from orlop._base import listing
from orlop._model import WHOLE, Kind, Names
from orlop_dsl.compiler.conversions import comparable
from orlop_dsl.compiler.expressions import expression
from orlop_dsl.compiler.scope import Code, Scope
from orlop_dsl.declarations.kinds import described
from orlop_dsl.declarations.literals import literal, plain_signs
from orlop_dsl.declarations.names import kind_named
from orlop_dsl.syntax.tree import Node

_PRINTED_RANGE = re.compile(r"([-+]?[0-9]{1,9})(?:(?:-|\.\.)([-+]?[0-9]{1,9})|(\+))?")


def kind_of_axis(scope: Scope, name: Node, headings: list[Node]) -> Kind:
    """Names in quotes are of the kind that the axis is named for. Numbers can have any name."""
    if not any(key.kind == "text" for heading in headings for key in heading.parts):
        return WHOLE
    return kind_to_read_by(scope, name)


def kind_to_read_by(scope: Scope, name: Node) -> Kind:
    kind = kind_named(scope.context.vocabulary, name)
    if kind != WHOLE and (not isinstance(kind, Names) or kind.numbered):
        raise InputError(
            f"A table is read by a number or a name, not {described(kind)}.", name.where
        )
    return kind


@frozen
class Axis:
    """A table's rows, or its columns."""

    word: str
    """`row` or `column`, which is also the Python name of the value that picks one."""
    kind: Kind
    table: Node

    def tests(self, scope: Scope, headings: list[Node]) -> list[str]:
        keyed = [each for each in headings if each.kind != "otherwise"]
        for heading in headings[:-1]:
            if heading.kind == "otherwise":
                message = f"'otherwise' must be the table's last {self.word}."
                raise InputError(message, heading.where)
        complete = len(keyed) == len(headings)
        if self.kind == WHOLE:
            tests = list(self._number_tests(keyed, open_ended=complete))
        else:
            tests = list(self._name_tests(scope, keyed, complete))
        return tests if complete else [*tests, "True"]

    def _number_tests(self, keyed: list[Node], open_ended: bool) -> Iterator[str]:
        """With no `otherwise`, the lowest and the highest take in the numbers beyond them."""
        word = self.word
        rows = [[(*_ends(part), part) for part in keys.parts] for keys in keyed]
        spans = sorted((span for row in rows for span in row), key=lambda span: span[:2])
        for (_, high, _), (low, _, part) in pairwise(spans):
            if low <= high:
                raise InputError(f"{low} has a {word} already.", part.where)
            if open_ended and low > high + 1:
                raise InputError(
                    f"This table has no {word} for {high + 1}. Add one, or 'otherwise:'.",
                    part.where,
                )
        for row in rows:
            tests = []
            for span in row:
                endless = span[1] == math.inf or (open_ended and span is spans[-1])
                above = "True" if open_ended and span is spans[0] else f"{word} >= {span[0]}"
                tests.append(above if endless else f"{above} and {word} <= {span[1]}")
            yield " or ".join(tests)

    def _name_tests(self, scope: Scope, keyed: list[Node], complete: bool) -> Iterator[str]:
        kind, word = self.kind, self.word
        assert isinstance(kind, Names)
        seen: list[str] = []
        for keys in keyed:
            for part in keys.parts:
                if part.kind != "text":
                    raise InputError(f"Each {word} needs {described(kind)}, in quotes.", part.where)
                comparable(scope.context, Code(word, kind), expression(scope, part), part)
                if literal(part) in seen:
                    raise InputError(f"'{literal(part)}' has a {word} already.", part.where)
                seen.append(literal(part))
            yield f"{word} in {[literal(part) for part in keys.parts]!r}"
        missing = [member for member in kind.members if member not in seen]
        if complete and (missing or not kind.members):
            lacking = f"for {listing(missing)}" if missing else f"for any other {kind.name}"
            message = f"This table needs a {word} {lacking}. Add 'otherwise:'."
            raise InputError(message, self.table.where)


def _ends(node: Node) -> tuple[int, float]:
    if node.kind == "FIGURE":
        return _printed_ends(node)
    low, high = map(literal, node.parts if node.kind == "span" else (node, node))
    if type(low) is not int or type(high) is not int or low > high:
        raise InputError(
            "A row starts with a whole number, or a range such as 3..5. "
            "For names, start the table with 'table odds by side:'.",
            node.where,
        )
    return low, high


def _printed_ends(token: Node) -> tuple[int, float]:
    if found := _PRINTED_RANGE.fullmatch(plain_signs(token.text)):
        low, high = int(found[1]), math.inf if found[3] else int(found[2] or found[1])
        if low <= high:
            return low, high
    raise InputError(
        "A heading is a whole number, or a range with no spaces in it, such as 3-5 or 6+.",
        token.where,
    )
