"""The game put together: its phases in order, and all else that the engine calls."""

from pathlib import Path

from attrs import evolve

from orlop.kit import Placing, Ruleset
from orlop_rulesets.age_of_sail import AGE_OF_SAIL, MEASURES, SILHOUETTES
from orlop_rulesets.sails_of_glory import (
    checks,
    deployment,
    family,  # noqa: F401 (only rules use its words)
    firing,
    guessing,
    movement,
    musketry,
    orders,
    picture,
    reloading,
    strength,
    victory,
)
from orlop_rulesets.sails_of_glory.first_edition import FIRST_EDITION
from orlop_rulesets.sails_of_glory.guide import GUIDE
from orlop_rulesets.sails_of_glory.model import Battle
from orlop_rulesets.sails_of_glory.paperwork import PAPERWORK
from orlop_rulesets.sails_of_glory.rehearsals import REHEARSALS
from orlop_rulesets.sails_of_glory.scenario import Plan, lay_out
from orlop_rulesets.sails_of_glory.staging import stage
from orlop_rulesets.sails_of_glory.topics import TOPICS
from orlop_rulesets.sails_of_glory.vocabulary import vocabulary

SAILS_OF_GLORY = Ruleset[Battle, Plan](
    id="sails-of-glory",
    about="Maneuver cards and damage tokens drawn blind, on an open table, from Ares Games.",
    vocabulary=vocabulary,
    families=[AGE_OF_SAIL],
    stages={AGE_OF_SAIL: stage},
    plan=Plan,
    placing=Placing("ships", "log"),
    lay_out=lay_out,
    paperwork=PAPERWORK,
    check=checks.check,
    set_up=deployment.set_up,
    phases={
        "planning": orders.planning_phase,
        "movement": movement.movement_phase,
        "combat": firing.combat_phase,
        "musketry": musketry.musketry_phase,
        "reloading": reloading.reloading_phase,
    },
    questions=(
        "place",
        "heading",
        "load_port",
        "load_starboard",
        "maneuver",
        "fire",
        "fire_off",
        "volley",
    ),
    offers={"load_port": "shot", "load_starboard": "shot"},
    topics=TOPICS,
    finished=victory.finished,
    conclude=victory.conclude,
    draw=picture.draw,
    own_notes=picture.own_notes,
    guide=GUIDE,
    editions={1: FIRST_EDITION},
    silhouettes=SILHOUETTES,
    guess=guessing.guess,
    lost_by=victory.lost_by,
    measures=evolve(MEASURES, threat=strength.threat),
    standing=strength.standing,
    horizon=3,
    rehearsals=REHEARSALS,
    round_limit=60,
    starter=Path(__file__).parent / "starter.rules",
)
