"""A `preset`: a named choice of rules and parameters."""

from orlop._base import Scalar
from orlop._rules import Preset, Ruleset
from orlop_dsl.declarations.headings import heading_of
from orlop_dsl.declarations.literals import literal
from orlop_dsl.syntax.tree import Node


def preset_of(node: Node, ruleset: Ruleset) -> Preset:
    def names(kind: str) -> tuple[Scalar, ...]:
        return tuple(
            Scalar(each.unquoted, each.where) for line in node.each(kind) for each in line.parts
        )

    params = tuple(
        (Scalar(f"{rule.text}.{name.text}", rule.where), Scalar(str(literal(value)), value.where))
        for rule, name, value in (line.parts for line in node.each("tuning"))
    )
    return Preset(
        **heading_of(node, ruleset),
        rules=names("includes"),
        without=names("excludes"),
        params=params,
    )
