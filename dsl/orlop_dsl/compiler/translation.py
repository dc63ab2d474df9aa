"""Checking a whole rule, and writing it as Python source."""

from collections.abc import Mapping

from attrs import frozen

from orlop import OrlopError
from orlop._rules import Library
from orlop_dsl.compiler.definitions import OwnDefinitions
from orlop_dsl.compiler.handlers.parts import PlannedPart
from orlop_dsl.compiler.handlers.planning import plan
from orlop_dsl.compiler.scope import Context, Definition
from orlop_dsl.compiler.unused import warn_of_unused_names
from orlop_dsl.declarations.rule import ParsedRule


@frozen
class Translation:
    """A rule as Python source, and what was found on the way."""

    context: Context
    definitions: Mapping[str, Definition]
    planned: list[PlannedPart]
    required: Mapping[str, "Translation"]
    unmet: bool
    """Whether a rule that it requires could not be found."""

    @property
    def python(self) -> str:
        return "\n".join(text for text, _ in self.context.lines)


def translate(
    rule: ParsedRule, library: Library, done: dict[str, Translation | None] | None = None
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
    others = [other for other in context.required if isinstance(other, ParsedRule)]
    for other in reversed(others):
        if other.id not in done:
            translate(other, library, done)
    required = {other.id: each for other in context.required if (each := done.get(other.id))}
    inherited = {
        name: one for each in reversed(required.values()) for name, one in each.definitions.items()
    }
    context.required_contexts = [each.context for each in required.values()]
    definitions = OwnDefinitions(context, inherited)
    definitions.check_all()
    planned = plan(definitions)
    warn_of_unused_names(context, definitions)
    done[rule.id] = translation = Translation(
        context, definitions.checked, planned, required, unmet
    )
    # Rules that require each other are not kept, as the result depends on which came first.
    if all(other in library.worked_out for other in others):
        library.worked_out[rule] = translation
    return translation
