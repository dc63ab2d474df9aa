"""The game, put together."""

from pathlib import Path

from orlop.kit import Ruleset
from orlop_rulesets.flying_colors import (
    activation,
    checks,
    commands,
    deployment,
    guessing,
    melee,
    picture,
    plan,
    status,
    victory,
)
from orlop_rulesets.flying_colors.vocabulary import vocabulary
from orlop_rulesets.silhouettes import SILHOUETTES

FLYING_COLORS = Ruleset(
    id="flying-colors",
    about="Commands, alternating activations and card-driven duels on a hex grid, from GMT Games.",
    vocabulary=vocabulary,
    plan=plan.Plan,
    lay_out=plan.lay_out,
    check=checks.check,
    set_up=deployment.set_up,
    phases={
        "command": commands.command_phase,
        "initiative": commands.initiative_phase,
        "activation": activation.activation_phase,
        "melee": melee.melee_phase,
        "status": status.status_phase,
        "victory": victory.victory_phase,
    },
    questions=(
        "place",
        "heading",
        "shift_flag",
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
    finished=victory.finished,
    conclude=victory.conclude,
    draw=picture.draw,
    silhouettes=SILHOUETTES,
    muster=victory.muster,
    guess=guessing.guess,
    lost_by=victory.lost_by,
    standing=victory.standing,
    horizon=1,
    round_limit=100,
    starter=Path(__file__).parent / "starter.rules",
)
