"""Warnings about what a rule declares and never uses."""

from orlop import InputError
from orlop._base import Location
from orlop._rules import Library
from orlop_dsl.compiler.definitions import OwnDefinitions
from orlop_dsl.compiler.scope import Context
from orlop_dsl.declarations.rule import ParsedRule


def warn_of_unused_names(context: Context, definitions: OwnDefinitions) -> None:
    rule = context.rule
    declared: list[tuple[str, str, str, Location | None]] = [
        (f"p_{param.name}", "parameter", param.name, param.where) for param in rule.params
    ]
    if rule.id not in _required_by_any(context.library):
        declared += [
            (slot.key, "key" if slot.in_scenario else "state", slot.name, slot.where)
            for slot in rule.slots
        ]
        declared += [
            (name, each.form, name, each.where) for name, each in definitions.checked.items()
        ]
    for key, what, name, where in declared:
        if (
            key not in context.used
            and name not in rule.names_on_bad_lines
            and not _mentioned(rule, name, context)
        ):
            context.findings.warnings.append(
                InputError(f"The {what} '{name}' is never used.", where)
            )


def _required_by_any(library: Library) -> set[str]:
    if "required" not in library.worked_out:
        library.worked_out["required"] = {id for rule in library.rules for id in rule.requires}
    ids: set[str] = library.worked_out["required"]
    return ids


def _mentioned(rule: ParsedRule, name: str, context: Context) -> bool:
    """Whether a name may be used in a part that a fault kept from being checked."""
    uses = sum(node.text == name or f"{name}}}" in node.text for node in rule.tree.walk())
    return bool(context.findings.faults) and uses > 1
