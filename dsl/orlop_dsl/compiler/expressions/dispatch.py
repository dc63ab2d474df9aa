"""Sending a node to the function registered for it with `@form`, and what those share."""

from collections.abc import Callable, Sequence

from attrs import evolve

from orlop import InputError
from orlop._model import DECIMAL, FLAG, WHOLE, Kind
from orlop_dsl.compiler.conversions import convert
from orlop_dsl.compiler.functions import as_number
from orlop_dsl.compiler.scope import FAULTY, Code, Scope
from orlop_dsl.declarations.kinds import NO_VALUE, UNKNOWN, common, described
from orlop_dsl.syntax.tree import Node

EFFECT_COST = 150

_Form = Callable[[Scope, Node], Code]
_FORMS: dict[str, _Form] = {}


def form(*kinds: str) -> Callable[[_Form], _Form]:
    def register(function: _Form) -> _Form:
        _FORMS.update(dict.fromkeys(kinds, function))
        return function

    return register


def expression(scope: Scope, node: Node, for_effect: bool = False) -> Code:
    """The code for a node. If it is wrong, the fault is noted and checking goes on."""
    with scope.context.collecting():
        code = _FORMS[node.kind](scope, node)
        if code.kind == NO_VALUE and not for_effect:
            raise InputError("This does something, but gives no value to use.", node.where)
        return code
    return FAULTY


def expect(scope: Scope, node: Node, kind: Kind, message_start: str) -> Code:
    code = expression(scope, node)
    with scope.context.collecting():
        return convert(scope.context, code, kind, node, message_start)
    return FAULTY


def condition(scope: Scope, node: Node | None, keyword: str) -> Code:
    if node is None:
        return Code("True", FLAG, 0, constant=True)
    return expect(scope, node, FLAG, f"'{keyword}' needs")


def numeric(scope: Scope, node: Node, message_start: str) -> Code:
    return as_number(scope.context, expression(scope, node), node, message_start)


def made_of(text: str, kind: Kind, *parts: Code) -> Code:
    return Code(
        text, kind, 1 + sum(part.cost for part in parts), all(part.constant for part in parts)
    )


def kept_in_bounds(code: Code) -> Code:
    """Arithmetic is checked wherever it is stored or passed, so no number grows without limit."""
    if code.kind in (WHOLE, DECIMAL) and code.text.startswith("("):
        return evolve(code, text=f"bounded({code.text})", cost=code.cost + 3)
    return code


def of_one_kind(
    scope: Scope, values: Sequence[tuple[Code, Node]], where: str
) -> tuple[list[Code], Kind]:
    """Values that must be of one kind, as that kind."""
    kind: Kind = UNKNOWN
    for code, node in values:
        if (shared := common(kind, code.kind)) is None:
            raise InputError(
                f"This is {described(code.kind)}, but {where} that starts with {described(kind)} "
                "must go on with the same.",
                node.where,
            )
        kind = shared
    return [convert(scope.context, code, kind, node, "This must be") for code, node in values], kind
