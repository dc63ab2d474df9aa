"""Checking the sides that rules name, which only a scenario can tell to be right."""

from collections.abc import Iterable, Sequence
from difflib import get_close_matches

from orlop import InputError, OrlopError, Setup
from orlop._base import listing
from orlop_dsl.compiler.translation import Translation


def unknown_sides(
    translations: Iterable[Translation], scenarios: Sequence[Setup]
) -> tuple[list[OrlopError], list[OrlopError]]:
    """Faults and warnings for sides that none of a rule's game's scenarios has.

    Comparing with a side that is like none of them is only a warning, as it may be meant for
    another scenario.
    """
    faults: list[OrlopError] = []
    warnings: list[OrlopError] = []
    for context in (each.context for each in translations):
        ruleset = context.library.ruleset.id
        own = [each for each in scenarios if ruleset in each.rulebook.ruleset.answers_to]
        sides = list(dict.fromkeys(side for each in own for side in each.opening.sides))
        for side, where, used in context.findings.sides if own else ():
            if side not in sides:
                near = get_close_matches(side, sides, n=1)
                names = listing(each.source.name for each in own)
                hint = f"Did you mean '{near[0]}'?" if near else f"The sides are {listing(sides)}."
                fault = InputError(f"There is no side called '{side}' in {names}. {hint}", where)
                (faults if used or near else warnings).append(fault)
    return faults, warnings
