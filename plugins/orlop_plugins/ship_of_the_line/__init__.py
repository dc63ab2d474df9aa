"""The toggleable rules of Ship of the Line. Each has its cases beside it."""

from collections.abc import Iterable
from pathlib import Path

from orlop import Rule, hookimpl
from orlop_plugins.ship_of_the_line.basic import stern_chase


@hookimpl
def orlop_rules(ruleset: str) -> Iterable[Rule | Path]:
    if ruleset != stern_chase.rule.ruleset:
        return ()
    return [stern_chase.rule, *Path(__file__).parent.rglob("*.rules")]
