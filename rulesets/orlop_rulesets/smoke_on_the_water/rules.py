"""The game, put together."""

from pathlib import Path

from orlop.kit import Ruleset
from orlop_rulesets.silhouettes import SILHOUETTES
from orlop_rulesets.smoke_on_the_water import (
    boarding,
    checks,
    deployment,
    fires,
    gunnery,
    morale,
    movement,
    orders,
    picture,
    repair,
    scenario,
    victory,
)
from orlop_rulesets.smoke_on_the_water.vocabulary import vocabulary

SMOKE_ON_THE_WATER = Ruleset(
    id="smoke-on-the-water",
    about="Civil War ironclads under written orders, on an open table, from Canis Publishing.",
    vocabulary=vocabulary,
    plan=scenario.Scenario,
    lay_out=scenario.lay_out,
    check=checks.check,
    set_up=deployment.set_up,
    phases={
        "orders": orders.orders_phase,
        "movement": movement.movement_phase,
        "gunnery": gunnery.gunnery_phase,
        "boarding": boarding.boarding_phase,
        "morale": morale.morale_phase,
        "fire-test": fires.fire_test_phase,
        "repair": repair.repair_phase,
    },
    questions=("place", "speed", "manoeuvre", "instruction", "fire", "board"),
    finished=victory.finished,
    conclude=victory.conclude,
    draw=picture.draw,
    silhouettes=SILHOUETTES,
    guess=victory.guess,
    lost_by=victory.lost_by,
    standing=victory.standing,
    round_limit=60,
    starter=Path(__file__).parent / "starter.rules",
)
