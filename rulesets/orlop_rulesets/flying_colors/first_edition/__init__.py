"""Flying Colors as Orlop 0.1 played it, so that the games stored then still replay.

Each module holds the old functions of some points. Nothing else in the ruleset imports them.
"""

from pathlib import Path

from orlop.kit import Edition

FIRST_EDITION = Edition(tables=Path(__file__).parent / "tables.yaml", points={})
