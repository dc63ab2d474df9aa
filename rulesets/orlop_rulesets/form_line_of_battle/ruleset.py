"""The game put together: its phases in order, and all else that the engine calls."""

from pathlib import Path

from attrs import evolve

from orlop.kit import Placing, Ruleset
from orlop_rulesets.age_of_sail import AGE_OF_SAIL, MEASURES, SILHOUETTES
from orlop_rulesets.form_line_of_battle import (
    boarding,
    cards,
    checks,
    command,
    deployment,
    family,  # noqa: F401 (only rules use its words)
    firing,
    guessing,
    launching,  # noqa: F401 (only rules use its words)
    movement,
    picture,
    strength,
    victory,
)
from orlop_rulesets.form_line_of_battle.first_edition import FIRST_EDITION
from orlop_rulesets.form_line_of_battle.guide import GUIDE
from orlop_rulesets.form_line_of_battle.model import Battle
from orlop_rulesets.form_line_of_battle.paperwork import PAPERWORK
from orlop_rulesets.form_line_of_battle.players.estimates import threat
from orlop_rulesets.form_line_of_battle.players.matchup import advantage
from orlop_rulesets.form_line_of_battle.scenario import Plan, lay_out
from orlop_rulesets.form_line_of_battle.staging import stage
from orlop_rulesets.form_line_of_battle.topics import TOPICS
from orlop_rulesets.form_line_of_battle.vocabulary import vocabulary

FORM_LINE_OF_BATTLE = Ruleset[Battle, Plan](
    id="form-line-of-battle",
    about="Card-driven fleets on an open table, with a club's twelve amendments as house rules.",
    vocabulary=vocabulary,
    families=[AGE_OF_SAIL],
    stages={AGE_OF_SAIL: stage},
    plan=Plan,
    placing=Placing("ships", "type"),
    lay_out=lay_out,
    paperwork=PAPERWORK,
    check=checks.check,
    set_up=deployment.set_up,
    phases={
        "card": cards.card_phase,
        "movement": movement.movement_phase,
        "firing": firing.firing_phase,
        "grappling": boarding.grappling_phase,
        "boarding": boarding.boarding_phase,
        "command": command.command_phase,
    },
    questions=("station", "heading", "move", "fire", "repair", "prize", "grapple", "board"),
    offers={"move": "order"},
    topics=TOPICS,
    finished=victory.finished,
    conclude=victory.conclude,
    draw=picture.draw,
    guide=GUIDE,
    silhouettes=SILHOUETTES,
    guess=guessing.guess,
    measures=evolve(MEASURES, threat=threat, advantage=advantage),
    standing=strength.standing,
    lost_by=victory.lost_by,
    horizon=3,
    round_limit=150,
    editions={1: FIRST_EDITION},
    starter=Path(__file__).parent / "starter.rules",
)
