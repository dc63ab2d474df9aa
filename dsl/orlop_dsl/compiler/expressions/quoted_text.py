"""Text in quotes, and the placeholders in it, such as `{target.name}`."""

import re

from attrs import evolve

from orlop import InputError
from orlop._base import Location
from orlop._model import TEXT, ListOf
from orlop_dsl.compiler import lookups
from orlop_dsl.compiler.expressions.dispatch import EFFECT_COST, expression, form, made_of
from orlop_dsl.compiler.scope import FAULTY, Code, Scope
from orlop_dsl.declarations.kinds import UNKNOWN, present, quoted
from orlop_dsl.syntax.tree import Node

_BRACES = re.compile(r"\{\{|\}\}|\{[^{}]*\}|[{}]")


@form("text")
def _text(scope: Scope, node: Node) -> Code:
    return text(scope, node.parts[0])


def text(scope: Scope, token: Node) -> Code:
    pattern, facts = template(scope, token)
    if facts.text == "[]":
        plain = pattern.format()
        return Code(repr(plain), quoted(plain, token.where), constant=True)
    return Code(f"text({pattern!r}, {facts.text})", TEXT, facts.cost + EFFECT_COST, facts.constant)


def template(scope: Scope, token: Node) -> tuple[str, Code]:
    """Text as a format string whose only fields are numbered, and the facts to fill them."""
    return template_and_units(scope, token)[:2]


def placeholders(token: Node) -> list[str]:
    """What stands between each pair of braces, in the order of the template's facts."""
    return [found[1:-1] for found in _BRACES.findall(token.unquoted) if found not in ("{{", "}}")]


def template_and_units(scope: Scope, token: Node) -> tuple[str, Code, set[str]]:
    """The same, and the code of each unit that the text mentions."""
    facts: list[Code] = []
    units: set[str] = set()

    def fill(found: re.Match[str]) -> str:
        if found[0] in ("{{", "}}"):
            return found[0]
        start = evolve(
            token.where, column=token.where.column + 1 + found.start(), width=len(found[0])
        )
        if not re.fullmatch(r"\{[A-Za-z_][A-Za-z0-9_]*(\.[A-Za-z_][A-Za-z0-9_]*){0,8}\}", found[0]):
            raise InputError(
                "Braces hold a name, as in {round} or {target.name}. Work anything else out "
                "with 'let' first, and write {{ or }} for a brace itself.",
                start,
            )
        path = _dotted(found[0][1:-1], start)
        fact = expression(scope, path)
        if present(fact.kind) == scope.context.vocabulary.unit:
            units.add(fact.text)
        if isinstance(fact.kind, ListOf):
            fact = evolve(fact, text=f"list({fact.text})")
        if fact is not FAULTY and (unit := _unit_spoken_of(scope, path)):
            fact = made_of(f"concerning({unit.text}, {fact.text})", TEXT, unit, fact)
            units.add(unit.text)
        facts.append(fact)
        return f"{{f{len(facts) - 1}}}"

    pattern = _BRACES.sub(fill, token.unquoted)
    listed = made_of(f"[{', '.join(fact.text for fact in facts)}]", ListOf(UNKNOWN), *facts)
    return pattern, listed, units


def _unit_spoken_of(scope: Scope, path: Node) -> Code | None:
    """The unit that a placeholder such as `{target.at}` gives away."""
    while path.kind == "field" and not lookups.section_of(scope, path.parts[0]):
        path = path.parts[0]
        if present((owner := expression(scope, path)).kind) == scope.context.vocabulary.unit:
            return owner
    return None


def _dotted(path: str, braces: Location) -> Node:
    node: Node | None = None
    for found in re.finditer(r"\w+", path):
        token = Node(
            "NAME",
            evolve(braces, column=braces.column + 1 + found.start(), width=len(found[0])),
            text=found[0],
        )
        where = evolve(braces, column=braces.column + 1, width=found.end())
        node = Node("field", where, (node, token)) if node else Node("name", where, (token,))
    assert node is not None
    return node
