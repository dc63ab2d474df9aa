"""Moving the cases of a case file into a rule file, as its examples."""

import re
from textwrap import indent

from orlop._base import InputError, JsonObject, Source
from orlop._formats.cases.positions import typed_mapping
from orlop._formats.cases.runner import cases_in, chosen_rules
from orlop._formats.cases.writing import case_lines
from orlop._registry import Registry

_NOT_IN_A_NAME = re.compile(r'["{}\\\n]')
_RULE = re.compile(r"^rule +([\w-]+).*\n?(?:(?![^\s#]).*\n|[ #].*$)*", re.MULTILINE)


def as_examples(case_file: Source, rule_file: Source, registry: Registry) -> str:
    """The text to add to the rule file."""
    file, examples = registry.load_rules(rule_file), []
    for case in cases_in(case_file, registry):
        ruleset = chosen_rules(case, registry)[1].ruleset
        if not (own := file.contents_for(*ruleset.answers_to)):
            raise InputError(f"{rule_file.name} has no rule for {ruleset.title}.")
        keys = typed_mapping(case.document.without("name"))
        leave_out_rules({each.id for each in own}, keys)
        body = indent("\n".join(case_lines(keys)), "    ")
        name = _NOT_IN_A_NAME.sub("", case.name)
        examples.append(f'example "{name}":\n{body}\n')
    return "\n".join(examples)


def leave_out_rules(ids: set[str], case: JsonObject) -> None:
    """Take out a case's own copies of some rules, so that it follows them as they are now."""
    if isinstance(carried := case.get("special_rules"), str):
        others = _RULE.sub(lambda rule: "" if rule[1] in ids else rule[0], carried)
        case["special_rules"] = others
        if not others.strip():
            del case["special_rules"]
    if isinstance(case.get("without"), list):
        case["without"] = [id for id in case["without"] if id not in ids]
