"""Checking the keys of a rule's own `table`, and writing the test that selects each row."""

from collections.abc import Iterator
from itertools import pairwise

from orlop import InputError
from orlop._base import listing
from orlop._model import Kind, Names
from orlop_dsl.compiler.conversions import comparable
from orlop_dsl.compiler.expressions import expression
from orlop_dsl.compiler.scope import Code, Scope
from orlop_dsl.declarations.kinds import described
from orlop_dsl.declarations.literals import literal
from orlop_dsl.syntax.tree import Node


def number_tests(keyed: list[Node], open_ended: bool) -> Iterator[str]:
    """With no `otherwise`, the lowest and the highest row take in the numbers beyond them."""
    rows = [[(*_ends(part), part) for part in keys.parts] for keys in keyed]
    spans = sorted((span for row in rows for span in row), key=lambda span: span[:2])
    for (_, high, _), (low, _, part) in pairwise(spans):
        if low <= high:
            raise InputError(f"{low} has a row already.", part.where)
        if open_ended and low > high + 1:
            raise InputError(
                f"This table has no row for {high + 1}. Add one, or 'otherwise:'.", part.where
            )
    for row in rows:
        tests = []
        for span in row:
            above = "True" if open_ended and span is spans[0] else f"key >= {span[0]}"
            below = "True" if open_ended and span is spans[-1] else f"key <= {span[1]}"
            tests.append(f"{above} and {below}")
        yield " or ".join(tests)


def _ends(node: Node) -> tuple[int, int]:
    low, high = map(literal, node.parts if node.kind == "span" else (node, node))
    if type(low) is not int or type(high) is not int or low > high:
        raise InputError(
            "A row starts with a whole number, or a range such as 3..5. "
            "For names, start the table with 'table odds by side:'.",
            node.where,
        )
    return low, high


def name_tests(
    scope: Scope, keyed: list[Node], kind: Kind, name: Node, complete: bool
) -> Iterator[str]:
    assert isinstance(kind, Names)
    seen: list[str] = []
    for keys in keyed:
        for part in keys.parts:
            if part.kind != "text":
                raise InputError(f"Each row needs {described(kind)}, in quotes.", part.where)
            comparable(scope.context, Code("key", kind), expression(scope, part), part)
            if literal(part) in seen:
                raise InputError(f"'{literal(part)}' has a row already.", part.where)
            seen.append(literal(part))
        yield f"key in {[literal(part) for part in keys.parts]!r}"
    missing = [member for member in kind.members if member not in seen]
    if complete and (missing or not kind.members):
        lacking = f"for {listing(missing)}" if missing else f"for any other {kind.name}"
        raise InputError(f"This table needs a row {lacking}. Add 'otherwise:'.", name.where)
