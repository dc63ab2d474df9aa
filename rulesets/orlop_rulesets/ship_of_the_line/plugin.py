"""Ship of the Line, as the engine finds it."""

from collections.abc import Iterable
from pathlib import Path

from orlop import Param, Player, hookimpl
from orlop.ruleset import Ruleset
from orlop_rulesets.ship_of_the_line import (
    boarding,
    deployment,
    fates,
    firing,
    orders,
    outfitting,
    picture,
    plan,
    surrender,
    victory,
)
from orlop_rulesets.ship_of_the_line.novice import NOVICE
from orlop_rulesets.ship_of_the_line.vocabulary import vocabulary

_HERE = Path(__file__).parent

SHIP_OF_THE_LINE = Ruleset(
    id="ship-of-the-line",
    about="Secret maneuvers and simultaneous broadsides on a square grid, by Jonathan Clarke.",
    vocabulary=vocabulary,
    plan=plan.Plan,
    lay_out=plan.lay_out,
    set_up=deployment.set_up,
    phases={
        "order": orders.order_phase,
        "move": orders.move_phase,
        "firing": firing.firing_phase,
        "sinking": fates.sinking,
        "grappling": boarding.grappling_phase,
        "boarding": boarding.boarding_phase,
        "surrender": surrender.surrender_phase,
    },
    finished=victory.finished,
    conclude=victory.conclude,
    draw=picture.draw,
    muster=outfitting.muster,
    honours={"tactical": "Tactical victory"},
    params=[Param("tile", 10, (4, 50), about="The squares along one side of a map tile.")],
    starter=_HERE / "starter.rules",
)


@hookimpl
def orlop_rulesets() -> Iterable[Ruleset]:
    return [SHIP_OF_THE_LINE]


@hookimpl
def orlop_scenarios(ruleset: str) -> Iterable[Path]:
    return (_HERE / "scenarios").glob("*.yaml") if ruleset == SHIP_OF_THE_LINE.id else ()


@hookimpl
def orlop_players(ruleset: str) -> Iterable[Player]:
    return [NOVICE] if ruleset == SHIP_OF_THE_LINE.id else ()
