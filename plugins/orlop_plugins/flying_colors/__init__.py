"""The toggleable rules of Flying Colors. Each has its cases beside it."""

from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Any

from orlop import Player, hookimpl

if TYPE_CHECKING:
    from orlop.generation import Brief

RULESET = "flying-colors"


@hookimpl
def orlop_rules(ruleset: str) -> Iterable[Path]:
    return Path(__file__).parent.glob("*.rules") if ruleset == RULESET else ()


@hookimpl
def orlop_players(ruleset: str) -> Iterable[Player]:
    if ruleset != RULESET:
        return ()
    from orlop_plugins.flying_colors.tactics import NOVICE

    return [NOVICE]


@hookimpl
def orlop_generate(ruleset: str, brief: "Brief") -> dict[str, Any] | None:
    if ruleset != RULESET or not brief.forces:
        return None
    from orlop_plugins.flying_colors.schedule import next_battle

    return next_battle(brief)
