"""Reading the range bands and the broadside table."""

import re
from functools import lru_cache

from orlop.kit import Rulebook
from orlop_rulesets.form_line_of_battle.catalogues import BROADSIDES, RANGE_BANDS, RangeBand, figure
from orlop_rulesets.form_line_of_battle.model import Battle

MISS, STRIKES = "-", "S"


def range_bands(rules: Rulebook) -> list[RangeBand]:
    """The nearest first."""
    return sorted(RANGE_BANDS.under(rules).values(), key=lambda band: band.up_to)


def band_at(battle: Battle, range: float) -> RangeBand:
    bands = battle.rules.derive(range_bands)
    return next((band for band in bands if range <= band.up_to), bands[-1])


def result_of(battle: Battle, firepower: int, score: int) -> str:
    table, column = BROADSIDES.of(battle), score - figure(battle, "lowest-score")
    rows = [each for each in table if each <= firepower]
    if column < 0 or not rows:
        return MISS
    results = table[max(rows)].by_score
    return results[min(column, len(results) - 1)]


@lru_cache(maxsize=1024)
def count(result: str, code: str) -> int:
    """How many of rr, F, M or C a result holds."""
    return sum(int(number or 1) for number in re.findall(f"([0-9]?){code}", result))
