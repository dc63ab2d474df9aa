"""The game, put together."""

from pathlib import Path

from attrs import evolve

from orlop.kit import Placing, Ruleset
from orlop_rulesets.age_of_sail import AGE_OF_SAIL, MEASURES, SILHOUETTES
from orlop_rulesets.flying_colors import (
    activation,
    advice,  # noqa: F401  It declares words that only players use.
    boarding,
    checks,
    commands,
    deployment,
    family,  # noqa: F401  It declares words that only rules use.
    fates,
    guessing,
    guide,
    muster,
    picture,
    scenario,
    status,
    strength,
    victory,
)
from orlop_rulesets.flying_colors.first_edition import FIRST_EDITION
from orlop_rulesets.flying_colors.model import Battle
from orlop_rulesets.flying_colors.paperwork import PAPERWORK
from orlop_rulesets.flying_colors.staging import stage
from orlop_rulesets.flying_colors.topics import TOPICS
from orlop_rulesets.flying_colors.vocabulary import vocabulary

FLYING_COLORS = Ruleset[Battle, scenario.Plan](
    id="flying-colors",
    about="Commands, alternating activations and card-driven duels on a hex grid, from GMT Games.",
    vocabulary=vocabulary,
    families=[AGE_OF_SAIL],
    stages={AGE_OF_SAIL: stage},
    plan=scenario.Plan,
    placing=Placing(
        "ships",
        "counter",
        headings=range(1, 7),
        bare={"year": 1812, "wind": 4, "map": {"size": [24, 16]}},
    ),
    lay_out=scenario.lay_out,
    paperwork=PAPERWORK,
    check=checks.check,
    set_up=deployment.set_up,
    phases={
        "command": commands.command_phase,
        "initiative": commands.initiative_phase,
        "activation": activation.activation_phase,
        "melee": boarding.melee_phase,
        "status": status.status_phase,
        "victory": victory.victory_phase,
    },
    questions=(
        "place",
        "heading",
        "shift_flag",
        "split",
        "command",
        "first",
        "activate",
        "next_ship",
        "helm",
        "tack",
        "pass",
        "evade",
        "cut_free",
    ),
    editions={1: FIRST_EDITION},
    offers={"helm": "order"},
    topics=TOPICS,
    finished=victory.finished,
    conclude=victory.conclude,
    draw=picture.draw,
    own_notes=picture.own_notes,
    guide=guide.GUIDE,
    silhouettes=SILHOUETTES,
    muster=muster.muster,
    guess=guessing.guess,
    lost_by=fates.lost_by,
    measures=evolve(MEASURES, threat=strength.threat, ration=1.5),
    standing=strength.standing,
    round_limit=100,
    starter=Path(__file__).parent / "starter.rules",
)
