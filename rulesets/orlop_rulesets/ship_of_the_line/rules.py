"""The game, put together."""

from pathlib import Path

from orlop import Param
from orlop.ruleset import Ruleset
from orlop_rulesets.ship_of_the_line import (
    boarding,
    deployment,
    fates,
    firing,
    odds,
    orders,
    outfitting,
    picture,
    plan,
    surrender,
    victory,
)
from orlop_rulesets.ship_of_the_line.vocabulary import vocabulary
from orlop_rulesets.silhouettes import SILHOUETTES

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
    silhouettes=SILHOUETTES,
    muster=outfitting.muster,
    lost_by=fates.lost_by,
    wager=odds.WAGER,
    honours={"tactical": "Tactical victory"},
    params=[Param("tile", 10, (4, 50), about="The squares along one side of a map tile.")],
    reference=True,
    starter=Path(__file__).parent / "starter.rules",
)
