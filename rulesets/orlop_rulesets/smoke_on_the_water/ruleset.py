"""The game put together: its phases in order, and all else that the engine calls."""

from pathlib import Path

from attrs import evolve

from orlop.kit import Placing, Ruleset
from orlop_rulesets.age_of_sail import AGE_OF_SAIL, MEASURES, SILHOUETTES
from orlop_rulesets.smoke_on_the_water import (
    boarding,
    checks,
    deployment,
    family,  # noqa: F401 (only rules use its words)
    fires,
    firing,
    guessing,
    morale,
    movement,
    orders,
    picture,
    repairs,
    restoring,  # noqa: F401 (only rules use its words)
    strength,
    victory,
    wording,
)
from orlop_rulesets.smoke_on_the_water.first_edition import FIRST_EDITION
from orlop_rulesets.smoke_on_the_water.guide import GUIDE
from orlop_rulesets.smoke_on_the_water.model import Battle
from orlop_rulesets.smoke_on_the_water.paperwork import PAPERWORK
from orlop_rulesets.smoke_on_the_water.players.estimates import threat
from orlop_rulesets.smoke_on_the_water.scenario import Plan, lay_out
from orlop_rulesets.smoke_on_the_water.staging import stage
from orlop_rulesets.smoke_on_the_water.topics import TOPICS
from orlop_rulesets.smoke_on_the_water.vocabulary import vocabulary

SMOKE_ON_THE_WATER = Ruleset[Battle, Plan](
    id="smoke-on-the-water",
    about="Civil War ironclads under written orders, on an open table, from Canis Publishing.",
    vocabulary=vocabulary,
    families=[AGE_OF_SAIL],
    stages={AGE_OF_SAIL: stage},
    plan=Plan,
    placing=Placing("ships", "vessel", either=[("vessel", "record")]),
    lay_out=lay_out,
    paperwork=PAPERWORK,
    check=checks.check,
    set_up=deployment.set_up,
    phases={
        "orders": orders.orders_phase,
        "movement": movement.movement_phase,
        "gunnery": firing.gunnery_phase,
        "boarding": boarding.boarding_phase,
        "morale": morale.morale_phase,
        "fire-test": fires.fire_test_phase,
        "repair": repairs.repair_phase,
    },
    questions=("place", "speed", "manoeuvre", "instruction", "fire", "board"),
    offers={"instruction": "instruction", "fire": "ammunition"},
    topics=TOPICS,
    finished=victory.finished,
    conclude=victory.conclude,
    draw=picture.draw,
    own_notes=wording.unrevealed,
    guide=GUIDE,
    silhouettes=SILHOUETTES,
    guess=guessing.guess,
    lost_by=victory.lost_by,
    measures=evolve(MEASURES, threat=threat),
    standing=strength.standing,
    round_limit=60,
    editions={1: FIRST_EDITION},
    starter=Path(__file__).parent / "starter.rules",
)
