"""Flying Colors as Orlop 0.1 played it, so that the games stored then still replay.

Each module holds the old functions of some points. Nothing else in the ruleset imports them.
"""

from pathlib import Path

from orlop.kit import Edition
from orlop_rulesets.flying_colors import (
    activation,
    commands,
    damage,
    gunnery,
    movement,
    status,
    victory,
)
from orlop_rulesets.flying_colors.first_edition import close_action, outcomes, reports, splitting

FIRST_EDITION = Edition(
    tables=Path(__file__).parent / "tables.yaml",
    points={
        movement.why_not_take_step: close_action.why_not_take_step,
        movement.report_tack: reports.report_tack,
        activation.report_move: reports.report_move,
        movement.pass_enemy: close_action.pass_enemy,
        gunnery.try_to_rake: gunnery.roll_for_rake,
        gunnery.why_not_fire: close_action.why_not_fire,
        damage.check_commander: outcomes.check_commander,
        status.strike_roll: outcomes.strike_roll,
        status.check_hull: outcomes.check_hull,
        victory.check_break: outcomes.check_break,
        victory.settle_victory: outcomes.settle_victory,
        commands.keeps_line: splitting.keeps_line,
        commands.form_commands: splitting.form_commands,
    },
)
