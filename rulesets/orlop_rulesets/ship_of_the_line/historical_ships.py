"""Real ships of the period, and rating any ship by her guns."""

import csv
from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

from orlop import InputError
from orlop.kit import Location, Rulebook, listing, slug, suggest
from orlop_rulesets.ship_of_the_line.catalogues import HULLS, TABLES, Hull


class Vessel(NamedTuple):
    name: str
    nation: str
    guns: int | None
    hull: str
    """Where the lists give no guns, but her type or an order of battle settles it."""


@cache
def vessels() -> tuple[Vessel, ...]:
    with (TABLES / "ships.csv").open(encoding="utf-8", newline="") as file:
        rows = csv.DictReader(file)
        return tuple(
            Vessel(row["name"], row["nation"], int(row["guns"] or 0) or None, row["hull"])
            for row in rows
        )


def hull_for_guns(rules: Rulebook, guns: int) -> str:
    """A number between two bands takes the lower. Of two hulls in a band, the first is meant."""
    hulls: Mapping[str, Hull] = HULLS.under(rules)
    fitting = [
        hull for hull in hulls.values() if hull.least_guns is not None and hull.least_guns <= guns
    ]
    return max(fitting or hulls.values(), key=lambda hull: hull.least_guns or 0).id


def historical_hull(
    rules: Rulebook, name: str, nation: str, side: str, where: Location | None
) -> str:
    """The hull of the real ship of this name. Her side stands for her nation, if it can."""
    named = [each for each in vessels() if slug(each.name) == slug(name)]
    found = [each for each in named if each.nation == slug(nation or side)] or (
        [] if nation else named
    )
    if not found:
        whose = f"no {nation} ship" if named else "no ship"
        hint = (
            ""
            if named
            else suggest(name, (each.name for each in vessels())).partition(" The choices")[0]
        )
        raise InputError(
            f"This needs 'hull' or 'rated', as the historical lists have {whose} called "
            f"'{name}'.{hint}",
            where,
        )
    hulls = {hull_for_guns(rules, each.guns) if each.guns else each.hull for each in found}
    if len(hulls) > 1:
        ships = listing(
            (f"{each.nation}, {each.guns or each.hull or 'unrated'}" for each in found), "or"
        )
        raise InputError(f"'{name}' could be {ships}. Give her 'nation', 'rated' or 'hull'.", where)
    (hull,) = hulls
    if hull not in HULLS.under(rules):
        rule = rules.rule_that_adds(HULLS.name, hull)
        problem = f"is a {hull}, which needs the rule '{rule}'" if rule else "has no guns listed"
        raise InputError(f"'{name}' {problem}. Give her 'hull' or 'rated' instead.", where)
    return hull
