"""Flying Colors as Orlop 0.1 played it, so that the games stored then still replay.

Each module holds the old functions of some points. Nothing else in the ruleset imports them.
"""

from pathlib import Path

from orlop.kit import Edition
from orlop_rulesets.flying_colors import commands, damage, status, victory
from orlop_rulesets.flying_colors.first_edition import outcomes, splitting

FIRST_EDITION = Edition(
    tables=Path(__file__).parent / "tables.yaml",
    points={
        damage.check_commander: outcomes.check_commander,
        status.strike_roll: outcomes.strike_roll,
        status.check_hull: outcomes.check_hull,
        victory.check_break: victory.roll_to_break,
        victory.settle_victory: outcomes.settle_victory,
        commands.form_commands: splitting.form_commands,
    },
)
