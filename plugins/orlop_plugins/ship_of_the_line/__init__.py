"""The toggleable rules of Ship of the Line. Each has its cases beside it."""

from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Any

from orlop import Rule, hookimpl

if TYPE_CHECKING:
    from orlop.generation import Brief

RULESET = "ship-of-the-line"


@hookimpl
def orlop_rules(ruleset: str) -> Iterable[Rule | Path]:
    if ruleset != RULESET:
        return ()
    from orlop_plugins.ship_of_the_line.basic import stern_chase

    return [stern_chase.rule, *Path(__file__).parent.rglob("*.rules")]


@hookimpl
def orlop_generate(ruleset: str, brief: "Brief") -> dict[str, Any] | None:
    if ruleset != RULESET:
        return None
    from orlop_plugins.ship_of_the_line import generator

    return generator.generate(brief)
