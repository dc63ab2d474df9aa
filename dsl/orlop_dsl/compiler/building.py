"""Running a rule's Python with one game's parameters, to make the parts of its rulebook."""

from collections.abc import Callable
from typing import Any

from orlop import InputError, RuleError
from orlop._base import Collector, Location, RuleFault
from orlop._rules import LOCATOR, Library, Part, Settings
from orlop_dsl.compiler.translation import Translation, translate
from orlop_dsl.declarations.rule import ParsedRule
from orlop_dsl.runtime import EXPORTS


def build(rule: ParsedRule, library: Library, settings: Settings) -> list[Part]:
    translation = translate(rule, library)
    collecting = Collector()
    for each in (translation, *translation.required.values()):
        collecting.faults += each.context.findings.faults
    if collecting.faults and not rule.build_despite_faults:
        collecting.report()
    namespace = _run(translation, settings, {})
    parts = []
    for planned in translation.planned:
        fields = dict(planned.fields)
        if planned.function:
            fields["function"] = namespace[planned.function]
        if planned.constants and (collecting.faults or rule.names_on_bad_lines):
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
    for name, definition in context.from_required.items():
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


def _constant(rule: ParsedRule, function: Callable[[None], object], where: Location) -> object:
    try:
        return function(None)
    except (RuleFault, ZeroDivisionError) as error:
        fault = error if isinstance(error, RuleFault) else "divides by zero"
        raise RuleError(f"The rule '{rule.id}' {fault}.", where) from None
