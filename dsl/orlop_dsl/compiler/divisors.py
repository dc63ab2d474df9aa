"""Warning of a division whose divisor may be zero.

What a number could be is worked out as a list of intervals, from literals, parameters, dice and
the conditions that the division is under. Of anything else, nothing is assumed.
"""

import math
from collections.abc import Iterator, Sequence
from itertools import product

from orlop import InputError
from orlop_dsl.compiler.conversions import written
from orlop_dsl.compiler.scope import Context
from orlop_dsl.declarations.literals import plain_signs
from orlop_dsl.syntax.tree import Node

_Intervals = list[tuple[float, float]]
_Facts = tuple[tuple[Node, _Intervals], ...]
"""Expressions, each with what the conditions in force say that it is within."""

_ANYTHING: _Intervals = [(-math.inf, math.inf)]
_A_LITTLE = 1e-6
_MOST_INTERVALS = 16
_OPPOSITE = {"==": "!=", "!=": "==", "<": ">=", ">=": "<", ">": "<=", "<=": ">"}
_MIRRORED = {"<": ">", ">": "<", "<=": ">=", ">=": "<="}
_CONDITION_AT = {"modify": 1, "on": 1, "wrap": 1, "forbid": 1, "add_phase": 3, "adjustment": 2}
_CONDITION_AT |= {"loop": 2, "each_of": 3}


def divisors_that_may_be_zero(context: Context) -> Iterator[InputError]:
    if context.findings.faults:
        return
    reader = _Reader(context)
    for divisor, facts in reader.divisors(context.rule.tree, ()):
        if any(low <= 0 <= high for low, high in reader.values(divisor, facts)):
            text = written(divisor)
            yield (
                InputError(
                    f"If this is ever zero, the game will stop. Test first that {text} != 0, "
                    f"or divide by max(1, {text}).",
                    divisor.where,
                )
            )


class _Reader:
    def __init__(self, context: Context) -> None:
        rule = context.rule
        lets = [node for node in rule.tree.walk() if node.kind == "let"]
        changed = [node.parts[0] for node in rule.tree.walk() if node.kind == "assign"]
        names = [node.parts[0].text for node in lets]
        names += [node.parts[0].text for node in changed if node.kind == "name"]
        self._params = {each.name: each for each in rule.params if each.name not in names}
        self._definitions = {node.parts[0].text: node for node in rule.tree.each("helper", "table")}
        self._definitions |= {
            node.parts[0].text: node for node in lets if names.count(node.parts[0].text) == 1
        }
        self._calls = [node for node in rule.tree.walk() if node.kind == "call"]
        self._known: dict[str, _Intervals] = {}

    def divisors(self, node: Node | None, facts: _Facts) -> Iterator[tuple[Node, _Facts]]:
        if node is None:
            return
        if node.kind == "arithmetic" and node.parts[1].text in "/%":
            yield node.parts[2], facts
        for part, known in self._parts(node, facts):
            if node.kind == "adjustment" and part is node.parts[1]:
                yield from [(part, known)] * (node.parts[0].words[0] == "divide")
            yield from self.divisors(part, known)

    def _parts(self, node: Node, facts: _Facts) -> Iterator[tuple[Node, _Facts]]:
        """Each part of a node, with what is known wherever it is worked out."""
        parts = node.parts
        if node.kind in ("helper", "routine") and parts[1]:
            yield parts[2], facts + tuple(self._arguments(node))
        elif node.kind in ("both", "either"):
            yield parts[0], facts
            yield parts[1], facts + self._implied(parts[0], node.kind == "both")
        elif node.kind == "conditional":
            yield parts[1], facts
            yield parts[0], facts + self._implied(parts[1], True)
            yield parts[2], facts + self._implied(parts[1], False)
        elif node.kind == "branch":
            for test, block in zip(parts[:-1:2], parts[1::2], strict=True):
                yield test, facts
                yield block, facts + self._implied(test, True)
                facts += self._implied(test, False)
            yield parts[-1], facts
        elif node.kind in ("body", "block"):
            for part in parts:
                yield part, facts
                if part.kind == "branch" and part.parts[1].parts[-1].kind == "give":
                    facts += self._implied(part.parts[0], False)
        else:
            test = parts[_CONDITION_AT[node.kind]] if node.kind in _CONDITION_AT else None
            inside = facts + self._implied(test, True) if test else facts
            if node.kind == "loop":
                count = Node("call", node.where, (Node("NAME", node.where, text="count"), parts[1]))
                inside += ((count, [(1, math.inf)]),)
            yield from ((part, facts if part is test else inside) for part in parts)

    def _arguments(self, definition: Node) -> Iterator[tuple[Node, _Intervals]]:
        """A definition's parameters, each with all that this rule passes for it."""
        name, parameters, _ = definition.parts
        calls = [call for call in self._calls if call.parts[0] == name]
        for place, parameter in enumerate(parameters.parts if calls else (), start=1):
            passed = [each for call in calls for each in self.values(call.parts[place], ())]
            yield Node("name", parameter.where, parameter.parts[:1]), passed

    def _implied(self, test: Node, holds: bool) -> _Facts:
        if test.kind == "negated":
            return self._implied(test.parts[0], not holds)
        if test.kind == ("both" if holds else "either"):
            return self._implied(test.parts[0], holds) + self._implied(test.parts[1], holds)
        if test.kind == ("member" if holds else "outside"):
            return ((test.parts[0], self.values(test.parts[1], ())),)
        if test.kind != "comparison":
            return ()
        left, operator, right = test.parts
        sign = operator.text if holds else _OPPOSITE[operator.text]
        minus = Node("MINUS", test.where, text="-")
        zero = [(0.0, 0.0)]
        return (
            (left, _compared(sign, self.values(right, ()))),
            (right, _compared(_MIRRORED.get(sign, sign), self.values(left, ()))),
            (Node("arithmetic", test.where, (left, minus, right)), _compared(sign, zero)),
            (
                Node("arithmetic", test.where, (right, minus, left)),
                _compared(_MIRRORED.get(sign, sign), zero),
            ),
        )

    def values(self, node: Node, facts: _Facts) -> _Intervals:
        """What a number could be. For a list, what its items could be."""
        found = self._unconditional(node, facts)
        for subject, within in facts:
            if subject == node:
                pairs = ((max(a, c), min(b, d)) for (a, b), (c, d) in product(found, within))
                found = [(low, high) for low, high in pairs if low <= high]
        return found if len(found) <= _MOST_INTERVALS else _spanning(found)

    def _unconditional(self, node: Node, facts: _Facts) -> _Intervals:
        def of(*nodes: Node) -> _Intervals:
            return [each for part in nodes for each in self.values(part, facts)]

        parts = node.parts
        match node.kind:
            case "number" | "FIGURE":
                text = plain_signs(node.text or parts[0].text)
                return [(0, 0) if text == "-" else (float(text), float(text))]
            case "negative":
                return [(-high, -low) for low, high in of(parts[1])]
            case "arithmetic" if parts[1].text == "*" and (rest := _unsquared(node)) is not None:
                squares = _called("abs", [of(parts[2])])
                factors = product(of(*rest) or [(1, 1)], squares)
                return [_combined("*", one, _combined("*", x, x)) for one, x in factors]
            case "arithmetic" if parts[1].text in "+-*":
                pairs = product(of(parts[0]), of(parts[2]))
                return [_combined(parts[1].text, *pair) for pair in pairs]
            case "conditional":
                branches = list(self._parts(node, facts))[1:]
                return [each for branch in branches for each in self.values(*branch)]
            case "span":
                ends = [end for each in of(*parts) for end in each]
                return [(min(ends), max(ends))] if ends else []
            case "list":
                return of(*parts)
            case "roll" if not parts[1].parts[0] and not (parts[2] or parts[4]):
                return [(0 if parts[1].parts[1].text.startswith("0") else 1, math.inf)]
            case "call" if parts[0].text not in self._definitions:
                return _called(parts[0].text, [of(part) for part in parts[1:]])
            case "name" | "call":
                return self._named(parts[0].text)
            case "index" | "grid_index" if parts[0].kind == "name":
                return self._named(parts[0].parts[0].text)
        return _ANYTHING

    def _named(self, name: str) -> _Intervals:
        if param := self._params.get(name):
            return [param.bounds] if param.bounds else _ANYTHING
        if name in self._definitions and name not in self._known:
            self._known[name] = _ANYTHING  # A `let` may use an outer name that it hides.
            node = self._definitions[name]
            results = [node.parts[-1]]
            if node.kind == "table":
                results = [row.parts[1] for row in node.each("table_row")]
                results += [c.parts[0] for row in node.each("grid_row") for c in row.parts[1:]]
            found = {each for result in results for each in self.values(result, ())}
            self._known[name] = list(found)
        return self._known.get(name, _ANYTHING)


def _unsquared(node: Node) -> list[Node] | None:
    """For a product that ends in a square, such as `8 * x * x`: any factor before the square."""
    left, _, right = node.parts
    if left == right:
        return []
    is_product = left.kind == "arithmetic" and left.parts[1].text == "*"
    return [left.parts[0]] if is_product and left.parts[2] == right else None


def _spanning(intervals: _Intervals) -> _Intervals:
    """At most two intervals that cover these, and that take in zero only if they must."""
    below = [each for each in intervals if each[1] < 0]
    above = [each for each in intervals if each[1] >= 0]
    return [(min(g)[0], max(high for _, high in g)) for g in (below, above) if g]


def _compared(sign: str, other: _Intervals) -> _Intervals:
    """What a number can be, if it compares like this with one of these."""
    if not other:
        return []
    low, high = min(other)[0], max(high for _, high in other)
    if sign == "!=":
        return _compared("<", other) + _compared(">", other) if low == high else _ANYTHING
    margin = 0 if "=" in sign else _A_LITTLE
    return [
        (-math.inf if "<" in sign else low + margin, math.inf if ">" in sign else high - margin)
    ]


def _combined(
    sign: str, left: tuple[float, float], right: tuple[float, float]
) -> tuple[float, float]:
    if sign == "*":
        ends = [one * other if one and other else 0 for one, other in product(left, right)]
        return min(ends), max(ends)
    low, high = right if sign == "+" else (-right[1], -right[0])
    return left[0] + low, left[1] + high


def _called(function: str, arguments: Sequence[_Intervals]) -> _Intervals:
    if function in ("max", "min") and len(arguments) > 1 and all(arguments):
        pick = max if function == "max" else min
        lows = [min(each)[0] for each in arguments]
        highs = [max(high for _, high in each) for each in arguments]
        return [(pick(lows), pick(highs))]
    if function == "abs" and arguments:
        return [(max(low, -high, 0), max(high, -low)) for low, high in arguments[0]]
    return [(0, math.inf)] if function in ("count", "distance") else _ANYTHING
