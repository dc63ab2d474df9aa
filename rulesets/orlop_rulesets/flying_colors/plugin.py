"""Flying Colors, as the engine finds it. The game is imported only when it is wanted."""

from collections.abc import Iterable
from pathlib import Path

from orlop import Player, hookimpl
from orlop.hookspecs import RulesetLoaders
from orlop.ruleset import Ruleset

ID = "flying-colors"


def _load() -> Ruleset:
    from orlop_rulesets.flying_colors.rules import FLYING_COLORS

    return FLYING_COLORS


@hookimpl
def orlop_rulesets() -> RulesetLoaders:
    return {ID: _load}


@hookimpl
def orlop_scenarios(ruleset: str) -> Iterable[Path]:
    return (Path(__file__).parent / "scenarios").glob("*.yaml") if ruleset == ID else ()


@hookimpl
def orlop_players(ruleset: str) -> Iterable[Player]:
    if ruleset != ID:
        return ()
    from orlop_rulesets.flying_colors.novice import NOVICE

    return [NOVICE]
