"""Buying a plausible force for a number of points."""

from collections import Counter
from collections.abc import Callable, Sequence
from typing import Any

from orlop import Registry, Rule
from orlop_rulesets.ship_of_the_line.historical_ships import vessels

Entry = dict[str, Any]

_OFFICERS = (
    "admiral",
    "captain",
    "sailing-master",
    "surgeon",
    "gunner",
    "quartermaster",
    "boatswain",
)


class Shipyard:
    """It takes its prices from the tables and from the refit rules' own parameters."""

    def __init__(
        self, registry: Registry, ruleset: str, pick: Callable[[str, Sequence[Any]], Any]
    ) -> None:
        game = registry.ruleset(ruleset)
        self._hulls = registry.tables(game)["hull"].rows
        self._rules = registry.rules(game)
        self._pick = pick
        self._named: set[str] = set()

    def stronger_side(self, forces: Sequence[Entry]) -> int:
        """Roughly what the stronger side's hulls are worth."""
        worth: Counter[str] = Counter()
        for entry in forces:
            worth[entry["side"]] += (
                int(self._hulls[entry["hull"]].points) if entry["hull"] in self._hulls else 0
            )
        return max(worth.values(), default=0)

    def fort(self, side: str, at: list[int], dice: int) -> Entry:
        return {
            "name": "Fort",
            "side": side,
            "hull": "fort",
            "at": at,
            "guns": {"all": max(1, min(dice, 12))},
        }

    def buy(self, side: str, budget: float, bought: Sequence[Entry]) -> list[Entry]:
        """A side's force, including any fort that it has already."""
        forts = [entry for entry in bought if entry["side"] == side]
        left = budget - sum(fort["guns"]["all"] * self._param("forts", "worth") for fort in forts)
        warships = [hull for hull in self._hulls.values() if hull.least_guns is not None]
        ships: list[Entry] = []
        while affordable := [hull for hull in warships if hull.points <= left]:
            # The smallest craft come only when nothing better can be had.
            hull = self._pick(
                "hull", [each for each in affordable if each.points * 3 >= affordable[-1].points]
            )
            ship = {"name": self._name(side, hull), "side": side, "hull": hull.id}
            left -= hull.points
            left -= self._refit(
                ship,
                hull,
                left,
                has_admiral=any("admiral" in each.get("officers", ()) for each in ships),
            )
            ships.append(ship)
        return ships + forts

    def rules_for(self, ships: Sequence[Entry]) -> list[str]:
        rules = [f"{ship['crew']}-crew" for ship in ships if "crew" in ship]
        rules += [f"legendary-{officer}" for ship in ships for officer in ship.get("officers", ())]
        rules += ["carronades" for ship in ships if "carronades" in ship]
        rules += ["forts" for ship in ships if ship["hull"] == "fort"]
        return sorted(set(rules))

    def _refit(self, ship: Entry, hull: Any, funds: float, has_admiral: bool) -> float:
        """Perhaps refit a ship. Gives what it cost, which for a green crew is less than 0."""
        refit = self._pick("refit", ("veteran", "green", "carronades", "officer", *[None] * 4))
        price = 0.0
        if refit in ("veteran", "green"):
            price = hull.points * (self._param(f"{refit}-crew", "worth") - 1)
            changes: Entry = {"crew": refit}
        elif refit == "carronades" and hull.broadside > 1:
            changes = {"carronades": dict.fromkeys(("port", "starboard"), hull.broadside // 2)}
        elif refit == "officer":
            officer = self._pick("refit", _OFFICERS[has_admiral:])
            price, changes = self._param(f"legendary-{officer}", "price"), {"officers": [officer]}
        else:
            return 0
        if price > funds:
            return 0
        ship |= changes
        return price

    def _param(self, id: str, name: str) -> float:
        rule = self._rules[id]
        assert isinstance(rule, Rule)
        return next(float(param.default) for param in rule.params if param.name == name)

    def _name(self, side: str, hull: Any) -> str:
        """A real ship's, of her nation and about her size, if any is left."""
        free = [each for each in vessels() if each.nation == side and each.name not in self._named]
        misfit = {each: abs(each.guns - hull.least_guns - 4) for each in free if each.guns}
        among = [each for each in misfit if misfit[each] <= min(misfit.values()) + 6]
        name: str = (
            self._pick("name", among).name if among else f"{side.title()} {len(self._named)}"
        )
        self._named.add(name)
        return name
