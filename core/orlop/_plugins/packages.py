"""A plugin that is a folder of files, and a few objects that are imported only when wanted."""

import pkgutil
import sys
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import Any

from attrs import frozen

from orlop._engine import Chooser
from orlop._plugins.hookspecs import RulesetLoaders, hookimpl
from orlop._rules import Family, Rule


@frozen(eq=False)
class Package:
    """Offers what a Python package holds for one ruleset, or for one family of them.

    Name it in an `orlop` entry point. Its scenarios are `scenarios/*.yaml`. An object in it is
    named as `module:attribute`.
    """

    package: str
    """The package's `__name__`."""
    ruleset: str
    defines: str | None = None
    """The `Ruleset`, if this package is the game itself."""
    rule_files: str | None = None
    """A pattern for its `.rules` files."""
    rules: Sequence[str] = ()
    players: Sequence[str] = ()
    generator: str | None = None
    family: str | None = None
    """The `Family`, if this package is the family itself."""
    generator_steps: str | None = None
    """A `Param` for each step of the generator that players can settle."""

    @hookimpl
    def orlop_rulesets(self) -> RulesetLoaders:
        return {self.ruleset: partial(self._object, self.defines)} if self.defines else {}

    @hookimpl
    def orlop_families(self) -> Mapping[str, Callable[[], Family]]:
        return {self.ruleset: partial(self._object, self.family)} if self.family else {}

    @hookimpl
    def orlop_scenarios(self, ruleset: str) -> Iterable[Path]:
        return self._files("scenarios/*.yaml") if ruleset == self.ruleset else ()

    @hookimpl
    def orlop_rules(self, ruleset: str) -> Iterable[Rule | Path]:
        if ruleset != self.ruleset:
            return ()
        return [*map(self._object, self.rules), *self._files(self.rule_files)]

    @hookimpl
    def orlop_players(self, ruleset: str) -> Iterable[Chooser]:
        return list(map(self._object, self.players)) if ruleset == self.ruleset else ()

    @hookimpl
    def orlop_generator(self, ruleset: str) -> object:
        return self._object(self.generator) if ruleset == self.ruleset and self.generator else None

    @hookimpl
    def orlop_generator_steps(self, ruleset: str) -> object:
        steps = self.generator_steps
        return self._object(steps) if ruleset == self.ruleset and steps else None

    def _object(self, name: str) -> Any:
        return pkgutil.resolve_name(f"{self.package}.{name}")

    def _files(self, pattern: str | None) -> list[Path]:
        folder = Path(sys.modules[self.package].__path__[0])
        return sorted(folder.glob(pattern)) if pattern else []
