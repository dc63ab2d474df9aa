"""Writing a scenario with its rules, parameters and tables in it, so that it stands alone."""

import re

from orlop._base import JsonObject, Source, parse_document
from orlop._formats.generation import document_text, plain_data, scenario_text
from orlop._formats.scenario import Setup, prepare
from orlop._rules import ComposedRulebook, Rule, default_settings, documents_in, text_of_rule

_REWRITTEN = ("rules", "without", "params", "tables", "special_rules")


def standalone_text(setup: Setup) -> str:
    """A scenario that plays the same games as this setup. Its file's comments are not kept."""
    rulebook = setup.rulebook
    installed = setup.registry.rules(rulebook.ruleset)
    carried = _rules_to_carry(setup)
    in_force = {rule.id for rule in rulebook.in_force}
    unwanted = {*carried, *(id for id in rulebook.switched_off if id in installed)} - in_force
    choices = {
        "rules": sorted(in_force - set(carried)),
        "without": sorted(unwanted),
        "params": _params(rulebook),
    }
    contents = {
        "special_rules": "\n".join(dict.fromkeys(map(text_of_rule, carried.values()))),
        "tables": _tables(rulebook),
    }
    own = plain_data(parse_document(setup.source).without(*_REWRITTEN))
    heading = {"ruleset": rulebook.ruleset.id, "title": setup.title}
    text = scenario_text(heading | own | {k: v for k, v in (choices | contents).items() if v})
    prepare(
        Source(setup.source.name, text), registry=setup.registry
    )  # It must read with no folder.
    return text


def _rules_to_carry(setup: Setup) -> dict[str, Rule]:
    """The rules from files that are in force or switched off, and any that those mention."""
    rulebook = setup.rulebook
    installed = setup.registry.rules(rulebook.ruleset)
    from_files = {
        rule.id: rule for rule in rulebook.library.rules if installed.get(rule.id) is not rule
    }
    named = [*(rule.id for rule in rulebook.in_force), *rulebook.switched_off]
    carried: dict[str, Rule] = {}
    for id in named:
        if id in from_files and id not in carried:
            carried[id] = from_files[id]
            named += re.findall(r"[\w-]+", text_of_rule(carried[id]))
    return carried


def _params(rulebook: ComposedRulebook) -> JsonObject:
    """Those that are not as usual. Tables may change what is usual, so with them it is all."""
    usual = default_settings(rulebook.library, rulebook.in_force)
    return {
        f"{owner}.{name}": value
        for owner, values in rulebook.settings.items()
        for name, value in values.items()
        if value != usual[owner][name] or rulebook.library.rule_figures
    }


def _tables(rulebook: ComposedRulebook) -> list[str]:
    figures = rulebook.figures
    documents = documents_in(figures, rulebook.vocabulary, []) if figures else ()
    return [
        f"ruleset: {rulebook.ruleset.id}\n{document_text(tables)}"
        for document in documents
        if (tables := document.without("ruleset")).pairs
    ]
