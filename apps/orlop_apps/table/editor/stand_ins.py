"""Playable scenarios that are like an unplayable one, to learn its map and its rules from."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from typing import Any

from attrs import frozen

from orlop import OrlopError, Registry, Setup, prepare
from orlop._base import JsonObject, typed_source
from orlop._formats import scenario_text
from orlop._game import opening_view
from orlop._rules import Placing, Ruleset
from orlop_apps.table.editor.forms import kinds_in, unit_section

MAP = "map"
"""The key that games use for the section with their map's `size`."""
_RULE_KEYS = ("rules", "without", "params", "tables", "special_rules")
_TUNING_KEYS = ("without", "params")
_PLACES: dict[str, Sequence[object]] = {
    "square": ([2, 2], [4, 4]),
    "hex": ("0202", "0505"),
    "point": ([20, 20], [50, 40]),
}
"""By the notation of `at`: two places that are well apart, and on all but the smallest maps."""


@frozen
class Opening:
    """A scenario that can be played, and what is seen as it begins."""

    setup: Setup
    scene: JsonObject
    units: JsonObject

    @classmethod
    def of(cls, setup: Setup) -> "Opening":
        view = opening_view(setup)
        return cls(setup, view["scene"], view["units"])


@frozen
class StandIns:
    registry: Registry
    ruleset: Ruleset
    placing: Placing
    data: JsonObject
    sides: Sequence[str]

    def nearest(self) -> Opening | None:
        """As much of the scenario as can be played, with other units if need be."""
        untuned = {key: value for key, value in self.data.items() if key not in _TUNING_KEYS}
        own_map = {MAP: self.data[MAP]} if MAP in self.data else {}
        kept = [self.data, *(rules | own_map for rules in self._rules()), *self._rules(), {}]
        model = next(iter(self.registry.tables(self.ruleset)[self._kind(self.placing.model)].rows))
        others = [self._scenario(keys, model, placed) for keys in kept for placed in (False, True)]
        return self._first_playable([*others[:2], untuned, *others[2:]])

    def with_model(self, model: object) -> Opening | None:
        """A bare map that has units of this class on it."""
        return self._first_playable(self._scenario(keys, model, True) for keys in self._rules())

    def _rules(self) -> Iterator[JsonObject]:
        """The keys that choose its rules: all of them, and then only those least likely to fail."""
        for names in (_RULE_KEYS, _RULE_KEYS[:2]):
            yield {name: self.data[name] for name in names if name in self.data}

    def _scenario(self, keys: JsonObject, model: object, placed: bool) -> JsonObject:
        placing = self.placing
        facing = {placing.heading: placing.headings[0] if placing.headings else 0}
        places = zip(self.sides, _PLACES[self._kind("at")], strict=False)
        units = [
            {"name": f"Stand-in {number}", "side": side, placing.model: model}
            | ({"at": at, **facing} if placed else {})
            for number, (side, at) in enumerate(places)
        ]
        return {**placing.bare, **keys, "ruleset": self.ruleset.id, placing.units: units}

    def _kind(self, key: str) -> str:
        return kinds_in(self.ruleset, unit_section(self.ruleset))[key].name

    def _first_playable(self, scenarios: Iterable[dict[str, Any]]) -> Opening | None:
        for text in dict.fromkeys(map(scenario_text, scenarios)):
            with suppress(OrlopError):
                source = typed_source("stand-in.yaml", text)
                return Opening.of(prepare(source, registry=self.registry))
        return None
