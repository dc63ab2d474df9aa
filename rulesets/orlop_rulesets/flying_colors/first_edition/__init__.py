"""Flying Colors as Orlop 0.1 played it, so that the games stored then still replay.

Each module holds the old functions of some points. Nothing else in the ruleset imports them.
"""

from pathlib import Path

from orlop.kit import Edition
from orlop_rulesets.age_of_sail.workings import gloss, no_gloss
from orlop_rulesets.flying_colors import (
    commands,
    damage,
    firing,
    guide,
    gunnery,
    move_reports,
    movement,
    picture,
    previews,
    reports,
    status,
    victory,
)
from orlop_rulesets.flying_colors.first_edition import close_action, outcomes, splitting, wording

FIRST_EDITION = Edition(
    tables=Path(__file__).parent / "tables.yaml",
    points={
        movement.why_not_take_step: close_action.why_not_take_step,
        movement.pass_enemy: close_action.pass_enemy,
        firing.try_to_rake: firing.roll_for_rake,
        gunnery.why_not_fire: close_action.why_not_fire,
        damage.check_commander: outcomes.check_commander,
        status.strike_roll: outcomes.strike_roll,
        status.check_hull: outcomes.check_hull,
        victory.check_break: outcomes.check_break,
        victory.settle_victory: outcomes.settle_victory,
        commands.keeps_line: splitting.keeps_line,
        commands.form_commands: splitting.form_commands,
    },
    wording={
        gloss: no_gloss,
        reports.tack_shown: wording.tack_shown,
        move_reports.verb: wording.verb,
        picture.wind_label: wording.wind_label,
        picture.subtitle: wording.subtitle,
        picture.commander_note: wording.commander_note,
        previews.way_named: wording.way_named,
        previews.hex_named: wording.hex_named,
        previews.cost_named: wording.cost_named,
        previews.staying_aboard: wording.staying_aboard,
        previews.side_first: wording.side_first,
        guide.earlier_rules: wording.earlier_rules,
    },
)
