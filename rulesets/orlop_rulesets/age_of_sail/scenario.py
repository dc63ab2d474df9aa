"""The keys that a ship has in every game's scenarios, and their checks.

A game on an open table has the first three from `orlop.geometry.open_table.layout` instead.
"""

from collections.abc import Iterable, Mapping, Sequence
from typing import ClassVar, TypedDict, TypeVar

from attrs import frozen

from orlop import InputError
from orlop.kit import Bounds, Section, Side, Unit, check_number, slug, suggest

U = TypeVar("U", bound=Unit)


class _UnitFields(TypedDict):
    id: str
    name: str
    side: Side
    state: dict[str, object]


@frozen(kw_only=True)
class ShipKeys(Section):
    """A ship in a scenario. A game subclasses it, to add its own keys."""

    scope: ClassVar[str] = "ship"
    name: str
    side: Side
    id: str = ""

    def unit(self) -> _UnitFields:
        """The fields of a `Unit` that the entry settles, with the keys that rules have added."""
        state = dict(self.origin.rule_keys)
        return {"id": self.id or self.name, "name": self.name, "side": self.side, "state": state}


def two_sides(entries: Sequence[ShipKeys], plan: Section) -> tuple[str, ...]:
    """The sides of a plan's `ships`. Refuses other than two."""
    sides = tuple(dict.fromkeys(entry.side for entry in entries))
    if len(sides) > 2:
        third = next(entry for entry in entries if entry.side == sides[2])
        raise InputError(
            f"A battle has two sides, and '{sides[2]}' is a third.{suggest(sides[2], sides[:2])}",
            third.origin.of("side"),
        )
    if len(sides) < 2:
        raise InputError("A battle needs ships on two sides.", plan.origin.of("ships"))
    return sides


def ships_by_id(entries: Sequence[ShipKeys], ships: Iterable[U]) -> dict[str, U]:
    """A board's `units`, from the ship made for each entry. Refuses two with one id."""
    found: dict[str, U] = {}
    for entry, ship in zip(entries, ships, strict=True):
        if found.setdefault(slug(ship.id), ship) is not ship:
            raise InputError(
                f"There are two ships called '{ship.id}'. Give one an 'id' of its own.",
                entry.origin.of("id" if entry.id else "name"),
            )
    return {ship.id: ship for ship in found.values()}


def given_numbers(entry: Section, name: str, bounds: Mapping[str, Bounds]) -> dict[str, int]:
    """Those of these keys that are not None for the ship `name`. Refuses one out of bounds."""
    given = {key: number for key in bounds if (number := getattr(entry, key)) is not None}
    for key, number in given.items():
        check_number(name, key, number, bounds[key], entry.origin.of(key))
    return given
