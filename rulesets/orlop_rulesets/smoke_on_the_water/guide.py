"""The figures that fill in guide.md, and how a side wins."""

from pathlib import Path

from orlop.kit import Guide
from orlop_rulesets.age_of_sail.victory import fates_in_brief
from orlop_rulesets.smoke_on_the_water import aiming, charts, collisions, handling, victory
from orlop_rulesets.smoke_on_the_water.catalogues.figures import FIGURES
from orlop_rulesets.smoke_on_the_water.model import Battle

_FATES = {
    "sunk": "sunk",
    "blown-up": "blown up",
    "captured": "captured",
    "surrendered": "surrendered by her crew",
    "abandoned": "abandoned by her crew",
    "fled": "left the table",
}


def _figures(battle: Battle) -> dict[str, object]:
    """Each single figure is there twice: by its id, and with its sign, as in `+obscured`."""
    figures = {id: row.value for id, row in FIGURES.of(battle).items()}
    return {
        **figures,
        **{f"+{id}": f"{value:+d}" for id, value in figures.items()},
        "rounds": battle.round_limit,
        "width": battle.size[0],
        "depth": battle.size[1],
        "stride": handling.STRIDE,
        "end-on": aiming.END_ON,
        "square-from": collisions.SQUARE[0],
        "square-to": collisions.SQUARE[-1],
        "nearly-ahead": collisions.NEARLY_AHEAD,
        "two-leaks-stopped": figures["leak-stopping-chance"] // 3,
        **charts.of_ships(battle),
        **charts.of_movement(battle),
        **charts.of_guns(battle),
        **charts.of_hits(battle),
        **charts.of_crews(battle),
    }


def _goal(battle: Battle, side: str | None) -> str:
    aim = "Sink, capture or drive off every enemy, and keep a ship of your own in action."
    if side is None:
        aim = "A side wins when it alone has a ship in action."
    on_points = (
        f"If both sides are still fighting after round {battle.round_limit}, "
        "the one that has done more harm wins."
    )
    return " ".join([aim, on_points, *battle.rules.about_rules_on("bounty", "worth")])


def _why_over(battle: Battle) -> str:
    return " ".join(
        f"The {side.title()} side has no ship left in action{fates_in_brief(battle, side, _FATES)}."
        for side in battle.sides
        if side not in victory.holding(battle)
    )


def _why_won(battle: Battle) -> str | None:
    if battle.result and victory.holding(battle) == [winner := battle.result.winner]:
        return f"The {str(winner).title()} side holds the water, and wins whatever the points."
    return None


GUIDE = Guide(
    text=Path(__file__).parent / "guide.md",
    figures=_figures,
    goal=_goal,
    why_over=_why_over,
    why_won=_why_won,
)
