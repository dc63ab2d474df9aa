"""Checking a whole rule, and turning it into the parts of a rulebook."""

from collections.abc import Mapping
from typing import Any

from attrs import frozen

from orlop import InputError, OrlopError, RuleError
from orlop._base import Collector, Location, RuleFault
from orlop._rules import LOCATOR, Library, Part, Settings
from orlop_dsl.declarations import DslRule
from orlop_dsl.definitions import OwnDefinitions
from orlop_dsl.handlers import Handlers, Planned
from orlop_dsl.runtime import EXPORTS
from orlop_dsl.scope import Context, Definition


@frozen
class Translation:
    """A rule as Python source, and what was found on the way."""

    context: Context
    definitions: Mapping[str, Definition]
    planned: list[Planned]
    required: Mapping[str, "Translation"]
    unmet: bool
    """Whether a rule that it requires could not be found."""

    @property
    def python(self) -> str:
        return "\n".join(text for text, _ in self.context.lines)


def translate(
    rule: DslRule, library: Library, done: dict[str, Translation | None] | None = None
) -> Translation:
    """Check a rule. `done` holds the rules checked so far, with None for those under way."""
    done = {} if done is None else done
    known: Translation | None = library.worked_out.get(rule)
    done[rule.id] = known
    if known:
        return known
    context = Context(rule.in_full(library.registry), library)
    unmet = False
    try:
        context.required = library.required_by(rule)
    except OrlopError as fault:
        unmet = True
        # An unknown name on this rule's own line is reported there, with a better place.
        if fault.where != rule.where:
            context.findings.faults.append(fault)
    others = [other for other in context.required if isinstance(other, DslRule)]
    for other in reversed(others):
        if other.id not in done:
            translate(other, library, done)
    required = {other.id: each for other in context.required if (each := done.get(other.id))}
    inherited = {
        name: one for each in reversed(required.values()) for name, one in each.definitions.items()
    }
    definitions = OwnDefinitions(context, inherited)
    definitions.check_all()
    planned = Handlers(context, definitions).plan()
    _warn_of_the_unused(context, definitions)
    done[rule.id] = translation = Translation(
        context, definitions.checked, planned, required, unmet
    )
    # Rules that require each other are not kept, as the result depends on which came first.
    if all(other in library.worked_out for other in others):
        library.worked_out[rule] = translation
    return translation


def build(rule: DslRule, library: Library, settings: Settings) -> list[Part]:
    translation = translate(rule, library)
    collecting = Collector()
    for each in (translation, *translation.required.values()):
        collecting.faults += each.context.findings.faults
    if collecting.faults and not rule.in_part:
        collecting.report()
    namespace = _run(translation, settings, {})
    parts = []
    for planned in translation.planned:
        fields = dict(planned.fields)
        if planned.function:
            fields["function"] = namespace[planned.function]
        if planned.constants and (collecting.faults or rule.forgiven):
            continue  # Its figures may be among the faults.
        for name, function in planned.constants.items():
            fields[name] = _constant(rule, namespace[function], planned.node.where)
        parts.append(planned.part(rule=rule.id, where=planned.node.where, **fields))
    return parts


def _run(
    translation: Translation, settings: Settings, loaded: dict[str, dict[str, Any]]
) -> dict[str, Any]:
    """Define a rule's functions, with this game's parameters."""
    context = translation.context
    rule = context.rule
    if rule.id in loaded:
        return loaded[rule.id]
    places = [where for _, where in context.lines]
    namespace = loaded[rule.id] = EXPORTS | context.bound
    namespace[LOCATOR] = lambda line: (rule.id, places[line - 1])
    namespace |= {f"p_{name}": value for name, value in settings[rule.id].items()}
    for name, definition in context.borrowed.items():
        owner = _run(translation.required[definition.rule], settings, loaded)
        namespace[name] = owner[f"d_{definition.name}"]
    try:
        code = compile(translation.python, f"<rule {rule.id}>", "exec")
    except (RecursionError, MemoryError, SyntaxError) as error:
        if isinstance(error, SyntaxError) and "too many" not in error.msg:
            raise
        raise InputError(
            "This rule is too intricate. Name parts of it with 'define' or 'to'.", rule.where
        ) from None
    exec(code, namespace)
    return namespace


def _constant(rule: DslRule, function: Any, where: Location) -> Any:
    try:
        return function(None)
    except (RuleFault, ZeroDivisionError) as error:
        fault = error if isinstance(error, RuleFault) else "divides by zero"
        raise RuleError(f"The rule '{rule.id}' {fault}.", where) from None


def _warn_of_the_unused(context: Context, definitions: OwnDefinitions) -> None:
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
            and name not in rule.forgiven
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


def _mentioned(rule: DslRule, name: str, context: Context) -> bool:
    """Whether a name may be used in a part that a fault kept from being checked."""
    uses = sum(node.text == name or f"{name}}}" in node.text for node in rule.tree.walk())
    return bool(context.findings.faults) and uses > 1
