"""Naming the rule that was running when play went wrong."""

import traceback
from collections.abc import Callable, Iterator

from orlop._base import Location, OrlopError, RuleError, RuleFault, listing
from orlop._rules.rulebook import ComposedRulebook

LOCATOR = "__orlop_locate__"
"""A global in compiled rules: a function from a line of their code to a rule id and a location."""


class blaming_rules:  # Named and used as a function is. A generator would cost several times more.
    """Turn what goes wrong inside a rule into an error that names it."""

    __slots__ = ("_rules",)

    def __init__(self, rules: ComposedRulebook) -> None:
        self._rules = rules

    def __enter__(self) -> None:
        pass

    def __exit__(self, _type: object, error: BaseException | None, _traceback: object) -> None:
        if not isinstance(error, Exception) or isinstance(error, OrlopError):
            return
        chain = list(_rules_running(self._rules, error))
        compiled = any(where for _, where in chain)
        if isinstance(error, RecursionError) and chain:
            fault = "never stops: each time it runs, it is set off again"
        elif isinstance(error, RuleFault):
            fault = str(error)
        elif compiled and isinstance(error, ZeroDivisionError):
            fault = "divides by zero"
        else:
            return  # A bug in Python code, whose author needs the traceback.
        raise _error_naming_rule(self._rules, chain, fault) from None


def _error_naming_rule(
    rules: ComposedRulebook, chain: list[tuple[str, Location | None]], fault: str
) -> RuleError:
    if not chain:
        in_force = listing(f"'{rule.id}'" for rule in rules.in_force)
        return RuleError(f"Play {fault}, under the rules {in_force}.")
    rule, where = chain[-1]
    names = list(dict.fromkeys(name for name, _ in chain))
    if len(names) == 1:
        return RuleError(f"The rule '{rule}' {fault}.", where)
    return RuleError(f"The rule '{rule}' {fault}. The chain is {' > '.join(names)}.", where)


def _rules_running(
    rules: ComposedRulebook, error: Exception
) -> Iterator[tuple[str, Location | None]]:
    for frame, line in traceback.walk_tb(error.__traceback__):
        locate: Callable[[int], tuple[str, Location]] | None = frame.f_globals.get(LOCATOR)
        if locate:
            yield locate(line)
        elif rule := rules.rule_by_code.get(frame.f_code):
            yield rule, None
