"""What a scenario file says, and the battle that it opens with."""

from typing import Annotated, Any, ClassVar

from attrs import Factory, frozen

from orlop import InputError
from orlop.geometry.hexes import Hex
from orlop.geometry.squares import read_pair
from orlop.kit import THE_GAME, Notation, Rulebook, Section, Side, slug, suggest
from orlop_rulesets.age_of_sail import ShipKeys, given_numbers, ships_by_id, two_sides
from orlop_rulesets.flying_colors.catalogues import COUNTERS
from orlop_rulesets.flying_colors.checks import HITS, check_heading, check_place, check_size
from orlop_rulesets.flying_colors.model import (
    NATIONS,
    AreaId,
    Battle,
    Broadside,
    CommanderId,
    CounterId,
    Nation,
    Ship,
    Weather,
)

Size = Annotated[tuple[int, int], Notation("size", read_pair)]


@frozen(kw_only=True)
class ShipEntry(ShipKeys):
    vital: ClassVar[tuple[str, ...]] = ("counter",)
    nation: Nation | None = None
    counter: CounterId | None = None
    at: Hex | None = None
    heading: int = 1
    area: AreaId | None = None
    arrives_on: int | None = None
    commander: CommanderId | None = None
    flagship: bool = False
    wounded: bool = False
    full_sail: bool = False
    burning: bool = False
    hull_hits: int = 0
    rigging_hits: int = 0
    marine_hits: int = 0
    fired: tuple[Broadside, ...] = ()
    activated: bool = False


@frozen(kw_only=True)
class MapEntry(Section):
    scope: ClassVar[str] = "map"
    size: Size = (70, 34)


@frozen(kw_only=True)
class Plan(Section):
    scope: ClassVar[str] = "game"
    ships: tuple[ShipEntry, ...]
    wind: int
    year: int
    map: MapEntry = MapEntry()
    weather: Weather = "normal"
    duel: bool = False
    audacity: dict[Side, int] = Factory(dict)


_AS_GIVEN = (
    "heading",
    "area",
    "arrives_on",
    "commander",
    "flagship",
    "wounded",
    "full_sail",
    "burning",
    "fired",
    "activated",
)


def lay_out(plan: Plan, rules: Rulebook) -> Battle:
    sides = two_sides(plan.ships, plan)
    check_heading(THE_GAME, "wind", plan.wind, plan.origin.of("wind"))
    check_size(plan.map.size, plan.map.origin.of("size"))
    units = ships_by_id(plan.ships, (_ship(entry, rules, plan.map.size) for entry in plan.ships))
    return Battle(
        sides=sides,
        units=units,
        size=plan.map.size,
        year=plan.year,
        wind=plan.wind,
        weather=plan.weather,
        duel=plan.duel,
        side_audacity=dict.fromkeys(sides, 0) | plan.audacity,
        state=dict(plan.map.origin.rule_keys),
    )


def _ship(entry: ShipEntry, rules: Rulebook, size: tuple[int, int]) -> Ship:
    origin = entry.origin
    nation = entry.nation or (entry.side if entry.side in NATIONS else "other")
    counter = entry.counter or slug(f"{nation} {entry.name}").replace(".", "")
    counters = COUNTERS.under(rules)
    if counter not in counters:
        raise InputError(
            "This ship needs a 'counter', as there is none called "
            f"'{counter}'.{suggest(counter, counters)}",
            origin.of("name"),
        )
    check_heading(entry.name, "heading", entry.heading, origin.of("heading"))
    hits = given_numbers(entry, entry.name, HITS)
    if entry.wounded and not entry.commander:
        raise InputError(f"{entry.name} has no 'commander' to be wounded.", origin.of("wounded"))
    given: dict[str, Any] = {key: getattr(entry, key) for key in _AS_GIVEN} | hits
    ship = Ship(**entry.unit(), counter=counter, nation=nation, **given)
    if entry.at:
        check_place(entry.name, entry.at, size, origin.of("at"))
        ship.at, ship.status, ship.on_map = entry.at, "afloat", True
    return ship
