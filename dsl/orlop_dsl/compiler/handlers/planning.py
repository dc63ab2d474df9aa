"""Sending each line of a rule to the function that checks it and plans its parts."""

from collections.abc import Callable, Iterator

from orlop_dsl.compiler.definitions import OwnDefinitions
from orlop_dsl.compiler.handlers.advice import plan_advice
from orlop_dsl.compiler.handlers.display import plan_describe, plan_gauge, write_questions
from orlop_dsl.compiler.handlers.entries import plan_add_row, plan_change_row
from orlop_dsl.compiler.handlers.parts import PlannedPart
from orlop_dsl.compiler.handlers.phases import (
    plan_add_phase,
    plan_move_phase,
    plan_remove_phase,
    plan_replace_phase,
)
from orlop_dsl.compiler.handlers.points import (
    plan_allow,
    plan_forbid,
    plan_modify,
    plan_on,
    plan_replace,
    plan_wrap,
)
from orlop_dsl.compiler.handlers.references import check_relation, check_state
from orlop_dsl.syntax.tree import Node

_PLANNERS: dict[str, Callable[[OwnDefinitions, Node], Iterator[PlannedPart]]] = {
    "modify": plan_modify,
    "forbid": plan_forbid,
    "allow": plan_allow,
    "on": plan_on,
    "replace": plan_replace,
    "wrap": plan_wrap,
    "add_phase": plan_add_phase,
    "move_phase": plan_move_phase,
    "replace_phase": plan_replace_phase,
    "remove_phase": plan_remove_phase,
    "add_row": plan_add_row,
    "change_row": plan_change_row,
    "gauge": plan_gauge,
    "describe": plan_describe,
    "relation": check_relation,
    "state": check_state,
}
"""By the name of the grammar's rule. Other lines, such as `title`, are only declarations."""


def plan(definitions: OwnDefinitions) -> list[PlannedPart]:
    context = definitions.context
    planned: list[PlannedPart] = []
    for node in context.rule.tree.parts[1:]:
        context.findings.visible.setdefault(node.where.line, definitions.params)
        if planner := _PLANNERS.get(node.kind):
            with context.collecting():
                planned += planner(definitions, node)
    write_questions(definitions)
    return planned + plan_advice(definitions)
