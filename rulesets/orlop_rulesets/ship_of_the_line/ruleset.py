"""The game, put together."""

from pathlib import Path

from attrs import evolve

from orlop import Param
from orlop.geometry.squares import DIRECTIONS
from orlop.kit import Placing, Ruleset
from orlop_rulesets.age_of_sail import AGE_OF_SAIL, MEASURES, SILHOUETTES
from orlop_rulesets.ship_of_the_line import (
    boarding,
    checks,
    deployment,
    expectations,  # noqa: F401  It declares words that only players use.
    family,  # noqa: F401  It declares words that only rules use.
    fates,
    firing,
    guessing,
    movement,
    muster,
    odds,
    orders,
    picture,
    scenario,
    strength,
    surrender,
    victory,
)
from orlop_rulesets.ship_of_the_line.first_edition import FIRST_EDITION
from orlop_rulesets.ship_of_the_line.guide import GUIDE
from orlop_rulesets.ship_of_the_line.model import Battle
from orlop_rulesets.ship_of_the_line.paperwork import PAPERWORK
from orlop_rulesets.ship_of_the_line.players.estimates import broadside_bears, threat
from orlop_rulesets.ship_of_the_line.staging import stage
from orlop_rulesets.ship_of_the_line.topics import TOPICS
from orlop_rulesets.ship_of_the_line.vocabulary import vocabulary

SHIP_OF_THE_LINE = Ruleset[Battle, scenario.Plan](
    id="ship-of-the-line",
    about="Secret maneuvers and simultaneous broadsides on a square grid, by Jonathan Clarke.",
    vocabulary=vocabulary,
    families=[AGE_OF_SAIL],
    stages={AGE_OF_SAIL: stage},
    plan=scenario.Plan,
    placing=Placing(
        "ships",
        "hull",
        "facing",
        DIRECTIONS,
        either=[("hull", "rated"), ("size", "tiles")],
        bare={"map": {"size": [10, 10]}},
    ),
    lay_out=scenario.lay_out,
    paperwork=PAPERWORK,
    check=checks.check,
    set_up=deployment.set_up,
    phases={
        "order": orders.order_phase,
        "move": movement.move_phase,
        "firing": firing.firing_phase,
        "sinking": fates.sinking_phase,
        "grappling": boarding.grappling_phase,
        "boarding": boarding.boarding_phase,
        "surrender": surrender.surrender_phase,
    },
    questions=(
        "edge",
        "deploy",
        "place",
        "facing",
        "maneuver",
        "shot",
        "fire",
        "lose_from",
        "lose_gun",
        "grapple",
        "boarding",
        "disengage",
        "surrender",
    ),
    editions={1: FIRST_EDITION},
    offers={"maneuver": "order", "shot": "shot", "fire": "weapon"},
    topics=TOPICS,
    finished=victory.finished,
    conclude=victory.conclude,
    draw=picture.draw,
    guide=GUIDE,
    silhouettes=SILHOUETTES,
    muster=muster.muster,
    guess=guessing.guess,
    measures=evolve(MEASURES, faces=broadside_bears, threat=threat, ration=0.8),
    standing=strength.standing,
    lost_by=fates.lost_by,
    wager=odds.WAGER,
    honours={"tactical": "Tactical victory"},
    params=[Param("tile", 10, (4, 50), about="The squares along one side of a map tile.")],
    reference=True,
    starter=Path(__file__).parent / "starter.rules",
)
