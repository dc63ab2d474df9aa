"""Ship of the Line, as the engine finds it. The game is imported only when it is wanted."""

from collections.abc import Iterable
from pathlib import Path

from orlop import Player, hookimpl
from orlop.hookspecs import RulesetLoaders
from orlop.ruleset import Ruleset

ID = "ship-of-the-line"


def _load() -> Ruleset:
    from orlop_rulesets.ship_of_the_line.rules import SHIP_OF_THE_LINE

    return SHIP_OF_THE_LINE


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
    from orlop_rulesets.ship_of_the_line.novice import NOVICE

    return [NOVICE]
