"""A rule's `param` and `provenance` lines."""

from attrs import evolve

from orlop import InputError, Param, Rule
from orlop._base import listing, suggest
from orlop_dsl.declarations.literals import choices_of, literal, with_limits
from orlop_dsl.syntax.tree import Node

_PROVENANCES = ("source", "secondary", "project")


def set_provenance(rule: Rule, mark: Node, *names: Node) -> None:
    if mark.text not in _PROVENANCES:
        raise InputError(f"A provenance is {listing(_PROVENANCES, 'or')}.", mark.where)
    params = {param.name: param for param in rule.params}
    for name in names:
        if name.text not in params:
            hint = suggest(name.text, params)
            raise InputError(f"This rule has no parameter '{name.text}'.{hint}", name.where)
        params[name.text] = evolve(params[name.text], provenance=mark.text)
    rule.params = list(params.values())
    if not names:
        rule.provenance = mark.text


def param_of(line: Node) -> Param:
    name, value, about = line.parts
    default, limits = with_limits(value)
    if default is None or isinstance(default, tuple):
        raise InputError("A parameter is a number, true or false, or a choice.", value.where)
    bounds = None
    choices: tuple[str, ...] = ()
    if limits and limits.kind == "span":
        bounds = low, high = literal(limits.parts[0]), literal(limits.parts[1])
        if not all(type(each) in (int, float) for each in (default, low, high)):
            raise InputError("A range is for numbers, as in: 2 in 1..6", value.where)
        if not low <= default <= high:
            raise InputError(f"The default, {default}, is not in {low}..{high}.", value.where)
        default = float(default) if float in (type(low), type(high)) else default
    elif limits:
        choices = choices_of(default, limits)
    return Param(name.text, default, bounds, choices, about.unquoted if about else "", name.where)
