"""How a package in the `orlop` entry-point group tells Orlop what it holds."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any

import pluggy

from orlop._base import JsonObject, Source
from orlop._engine import Chooser
from orlop._rules import Family, Installed, Param, Preset, Rule, RuleFile, Ruleset

RulesetLoaders = Mapping[str, Callable[[], Ruleset]]

hookimpl = pluggy.HookimplMarker("orlop")
_hookspec = pluggy.HookspecMarker("orlop")


class Hooks:
    @_hookspec
    def orlop_rulesets(self) -> RulesetLoaders | None:
        """Game systems by id, each as a function, so that only those in use are imported."""

    @_hookspec
    def orlop_families(self) -> Mapping[str, Callable[[], Family]] | None:
        """Families of games by id, each as a function, so that a rule can be `for` one."""

    @_hookspec
    def orlop_rules(self, ruleset: str) -> Iterable[Rule | Preset | Path] | None:
        """Rules and presets for a ruleset or a family, and files that hold them."""

    @_hookspec
    def orlop_scenarios(self, ruleset: str) -> Iterable[Path] | None:
        """Scenario files. The id of each is `ruleset/stem`."""

    @_hookspec
    def orlop_players(self, ruleset: str) -> Iterable[Chooser] | None:
        """Computer players. Those that share an id pool their tactics."""

    @_hookspec(firstresult=True)
    def orlop_generator(self, ruleset: str) -> Callable[[Any], JsonObject] | None:
        """A function from a `Brief` to the data of a scenario, made at random."""

    @_hookspec(firstresult=True)
    def orlop_generator_steps(self, ruleset: str) -> Sequence[Param] | None:
        """The generator's steps that players can settle, so that a front end can offer them."""

    @_hookspec(firstresult=True)
    def orlop_load_rules(self, source: Source, registry: Installed) -> RuleFile | None:
        """The rules in a file, or None if it is not in this plugin's language."""
