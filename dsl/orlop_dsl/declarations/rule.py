"""A rule with its tree and its declarations, ready to be compiled."""

from typing import ClassVar

from attrs import define, field

from orlop import InputError, Param, Rule
from orlop._base import Collector, slug, suggest
from orlop._rules import Installed, PhaseChange, RowChange, Vocabulary
from orlop_dsl.declarations.names import declare_once, free_name, row_id
from orlop_dsl.declarations.params import param_of, set_provenance
from orlop_dsl.declarations.state import slot_of
from orlop_dsl.syntax.tree import Node


@define(eq=False, kw_only=True)
class ParsedRule(Rule):
    language: ClassVar[str] = "dsl"

    tree: Node = field(repr=False)
    names_on_bad_lines: frozenset[str] = field(default=frozenset(), repr=False)
    """Names on lines that have a fault. Using one is not reported as a second fault."""
    build_despite_faults: bool = field(default=False, repr=False)
    """Whether to build the parts that have no fault, so that `check` can find clashes too."""

    def in_full(self, registry: Installed) -> "ParsedRule":
        """This rule with its whole tree, if only its outline has been parsed so far."""
        return self


def declare_contents(rule: ParsedRule, vocabulary: Vocabulary, collecting: Collector) -> None:
    """Give a rule its parameters, its state, and the ids of the entries and phases it adds."""
    node = rule.tree
    params: list[Param] = []
    declared_at: dict[object, Node] = {}
    for line in node.parts[1:]:
        faults = len(collecting.faults)
        with collecting:
            if line.kind in ("param", "table", "helper", "routine"):
                declare_once(declared_at, line.parts[0], free_name(line.parts[0]))
            if line.kind == "param":
                params.append(param_of(line))
            elif line.kind == "state":
                declare_once(declared_at, line.parts[2], ("state", line.parts[2].text))
                rule.slots.append(slot_of(line, rule.id, vocabulary, _param_named(line, node)))
            elif line.kind == "add_row":
                catalogue = line.parts[0].text
                id = row_id(vocabulary, catalogue, line.parts[1])
                rule.parts.append(RowChange(rule=rule.id, catalogue=catalogue, id=id))
            elif line.kind == "add_phase":
                rule.parts.append(
                    PhaseChange(rule=rule.id, action="add", phase=slug(line.parts[0].text))
                )
        if len(collecting.faults) > faults:
            rule.names_on_bad_lines |= {token.text for token in line.each("NAME")}
    rule.params = params
    for line in node.each("provenance"):
        with collecting:
            set_provenance(rule, *line.parts)


def _param_named(state: Node, rule: Node) -> Param | None:
    """The parameter that some state starts from, which may be declared above it or below."""
    value = state.parts[-1]
    if not value or value.kind != "name":
        return None
    token, lines = value.parts[0], {line.parts[0].text: line for line in rule.each("param")}
    if token.text not in lines:
        raise InputError(
            f"State starts from a plain value or a parameter, and this rule has no parameter "
            f"'{token.text}'.{suggest(token.text, lines)}",
            token.where,
        )
    return param_of(lines[token.text])
