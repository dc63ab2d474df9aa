"""The single figures, and what every table is made from."""

from pathlib import Path
from typing import Any

from attrs import field, frozen

from orlop_rulesets.age_of_sail import Entry, between
from orlop_rulesets.smoke_on_the_water.model import Battle
from orlop_rulesets.smoke_on_the_water.names import FigureId
from orlop_rulesets.smoke_on_the_water.vocabulary import vocabulary

TABLES = Path(__file__).parent.parent / "tables"


def exactly(count: int, each: Any = None) -> Any:
    """A validator for a column with a fixed number of entries."""

    def validate(row: Any, column: Any, entries: tuple[Any, ...]) -> None:
        if len(entries) != count:
            raise ValueError(f"'{column.name}' needs {count} entries, not {len(entries)}")
        for entry in entries if each else ():
            each(row, column, entry)

    return validate


@frozen(kw_only=True)
class Figure(Entry):
    value: int = field(validator=between(-99, 999))

    @value.validator
    def _check_divisors(self, column: Any, value: int) -> None:
        if value < 1 and self.id.endswith(("-die", "-scale", "-per-leak")):
            raise ValueError(f"'{self.id}' must be at least 1")


FIGURES = vocabulary.catalogue("figure", Figure, TABLES / "figures.yaml", value="The figure.")


@vocabulary.query
def figure(battle: Battle, name: FigureId) -> int:
    """One of the game's single figures."""
    return FIGURES.of(battle)[name].value
