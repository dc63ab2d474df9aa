"""Calls of functions, definitions and vocabulary words, including `may` and `proceed`."""

from collections.abc import Mapping, Sequence

from attrs import evolve

from orlop import InputError
from orlop._base import with_article
from orlop._model import FLAG, NOTHING, Kind, ListOf, Maybe
from orlop._rules import Word
from orlop_dsl.compiler import lookups
from orlop_dsl.compiler.descriptions import signature, word_line
from orlop_dsl.compiler.expressions.dispatch import (
    EFFECT_COST,
    expect,
    expression,
    form,
    kept_in_bounds,
    made_of,
)
from orlop_dsl.compiler.functions import FUNCTIONS, Call
from orlop_dsl.compiler.lookups import CALL_COST
from orlop_dsl.compiler.scope import Code, Scope
from orlop_dsl.declarations.kinds import NO_VALUE, UNKNOWN
from orlop_dsl.syntax.tree import Node

_COSTS = {"query": CALL_COST, "effect": 3 * EFFECT_COST, "procedure": 3 * EFFECT_COST}
_COST_PER_UNIT_PASSED = 2_000


@form("call")
def _call(scope: Scope, node: Node) -> Code:
    context = scope.context
    token, *given = node.parts
    name = token.text
    if definition := scope.definitions.find(name, token):
        if definition.form == "table":
            raise InputError(f"A table is read with square brackets: {name}[...]", node.where)
        if definition.form == "routine":
            scope.refuse_if_pure(node, f"run '{name}'")
        passed = arguments(scope, node, name, definition.given, given)
        cost = passed.cost + definition.cost
        return Code(
            f"{scope.definitions.code(definition)}({passed.text})", definition.returns, cost
        )
    if function := FUNCTIONS.get(name):
        context.mention(token, f"{function.usage}\n{function.about}")
        values = [(expression(scope, each), each) for each in given]
        text, kind = function.compile(Call(context, name, node, values))
        code = made_of(text, kind, *(value for value, _ in values))
        return evolve(code, cost=code.cost + 5, constant=code.constant and "(b, " not in text)
    callable_words = context.vocabulary.with_role("value", "query", "effect", "procedure")
    word = context.vocabulary.words.get(name)
    if word is None:
        known = [*scope.definitions.names(), *FUNCTIONS, *callable_words]
        raise context.unknown(
            token, f"{context.vocabulary.title} has no effect or function called '{name}'.", known
        )
    if name not in callable_words:
        advice = (
            f"Test it with 'may {name}(...)'" if word.pure else f"React to it with 'on {name}:'"
        )
        raise InputError(
            f"'{name}' is {'a permission' if word.pure else 'an event'}. {advice}.", token.where
        )
    if not word.pure:
        scope.refuse_if_pure(node, f"use '{name}', which changes the game")
    return _invoked(scope, node, word)


@form("may")
def _may(scope: Scope, node: Node) -> Code:
    token = node.parts[0].parts[0]
    code = _invoked(scope, node.parts[0], word_named(scope, token, "permission"))
    return Code(f"({code.text} is None)", FLAG, code.cost)


def word_named(scope: Scope, token: Node, role: str) -> Word:
    context = scope.context
    vocabulary = context.vocabulary
    word = vocabulary.words.get(token.text)
    if word and word.role == role:
        context.mention(token, word_line(word))
        return word
    if word:
        uses = {"value": "modify", "permission": "forbid", "event": "on", "procedure": "wrap"}
        advice = f" Try '{uses[word.role]} {word.name}'." if word.role in uses else ""
        message = f"'{word.name}' is {with_article(word.role)}, not {with_article(role)}.{advice}"
        raise InputError(message, token.where)
    known = [name for name, each in vocabulary.words.items() if each.role == role]
    raise context.unknown(token, f"{vocabulary.title} has no {role} called '{token.text}'.", known)


def _invoked(scope: Scope, node: Node, word: Word) -> Code:
    token, *given = node.parts
    scope.context.mention(token, word_line(word))
    passed = arguments(scope, node, word.name, word.given, given, heavy=not word.pure)
    # Anything but a query can run other rules, so its cost is enough to make the handler pay.
    cost = passed.cost + _COSTS.get(word.role, EFFECT_COST)
    returns = NO_VALUE if word.returns == NOTHING else word.returns
    return lookups.called(f"{scope.context.bind(word.call)}({passed.text})", returns, cost)


@form("proceed")
def _proceed(scope: Scope, node: Node) -> Code:
    word = scope.wrapped
    if word is None:
        raise InputError(
            "'proceed' runs the procedure that is being wrapped, so it belongs under 'wrap'.",
            node.where,
        )
    passed = Code(", ".join(["b", *scope.arguments]), UNKNOWN)
    if node.parts:
        passed = arguments(scope, node, "proceed", word.given, node.parts, heavy=True)
    returns = NO_VALUE if word.returns == NOTHING else word.returns
    # It may be a whole phase's work, which a loop must not be able to repeat for nothing.
    whole_phase = ListOf(scope.context.vocabulary.unit) in word.given.values()
    cost = passed.cost + (50 * _COST_PER_UNIT_PASSED if whole_phase else 3 * EFFECT_COST)
    return Code(f"proceed({passed.text})", returns, cost)


def arguments(
    scope: Scope,
    node: Node,
    name: str,
    wanted: Mapping[str, Kind],
    given: Sequence[Node],
    heavy: bool = False,
) -> Code:
    """The arguments of a call, board first. Any at the end that may be none can be left out.

    A `heavy` call may do a phase's work for each unit that it is passed.
    """
    left_out = list(wanted.values())[len(given) :]
    if len(given) > len(wanted) or not all(isinstance(kind, Maybe) for kind in left_out):
        raise InputError(f"'{name}' is written {signature(name, wanted)}", node.where)
    codes = [
        expect(scope, each, kind, f"The '{parameter}' of '{name}' must be")
        for each, (parameter, kind) in zip(given, wanted.items(), strict=False)
    ]
    units = ListOf(scope.context.vocabulary.unit)
    for index, code in enumerate(codes):
        if heavy and code.kind == units:
            codes[index] = evolve(code, text=f"paid(b, {code.text}, {_COST_PER_UNIT_PASSED})")
    texts = ["b", *(kept_in_bounds(code).text for code in codes), *["None"] * len(left_out)]
    return Code(", ".join(texts), UNKNOWN, sum(code.cost for code in codes))
