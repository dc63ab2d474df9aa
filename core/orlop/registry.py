"""Finding what is installed. The bundled rulesets arrive exactly as a third party's do."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cache, cached_property
from operator import attrgetter, itemgetter
from pathlib import Path
from typing import TYPE_CHECKING, Any

import pluggy
from attrs import evolve

from orlop.documents import Scalar
from orlop.errors import InputError, Source, suggest
from orlop.files import read_source
from orlop.hookspecs import Hooks, RulesetLoaders
from orlop.players import HUMAN, RANDOM, Player, best_of
from orlop.rule import Preset, Rule, RuleFile
from orlop.ruleset import Ruleset
from orlop.search import MOST_BUDGET, SEARCH, searcher
from orlop.spelling import slug, spelt
from orlop.tables import Table, read_tables

if TYPE_CHECKING:
    from orlop.generation import Brief


class Registry:
    """The installed plugins, and any that are passed in. It only ever reads them."""

    def __init__(self, plugins: Iterable[object] = (), *, installed: bool = True) -> None:
        self.problems: list[str] = []
        """The installed plugins that could not be loaded, and why."""
        self._manager = pluggy.PluginManager("orlop")
        self._manager.add_hookspecs(Hooks)
        self._rules: dict[str, dict[str, Rule | Preset]] = {}
        self._tables: dict[str, dict[str, Table]] = {}
        if installed:
            self._load_entry_points()
        for plugin in plugins:
            self._register(plugin, None)

    @cached_property
    def rulesets(self) -> Mapping[str, Ruleset]:
        offered = [pair for each in self._manager.hook.orlop_rulesets() for pair in each.items()]
        return _LoadedWhenWanted(dict(_by_id("ruleset", offered, key=itemgetter(0)).values()))

    @property
    def reference_id(self) -> str:
        """The ruleset to use as an example, and when none is named."""
        return max(self.rulesets, key=lambda id: self.rulesets[id].reference, default="...")

    def ruleset(self, name: Scalar | str) -> Ruleset:
        name = Scalar(name) if isinstance(name, str) else name
        if found := spelt(name.text, self.rulesets):
            return self.rulesets[found]
        hint = suggest(name.text, self.rulesets)
        raise InputError(f"There is no ruleset called '{name.text}'.{hint}", name.where)

    def rules(self, ruleset: Ruleset) -> dict[str, Rule | Preset]:
        """A ruleset's installed rules and presets, by id."""
        if ruleset.id not in self._rules:
            self._rules[ruleset.id] = _by_id("rule", self._offered_rules(ruleset))
        return self._rules[ruleset.id]

    def tables(self, ruleset: Ruleset) -> dict[str, Table]:
        """A ruleset's catalogues as its data files give them."""
        if ruleset.id not in self._tables:
            self._tables[ruleset.id] = read_tables(ruleset.vocabulary)
        return self._tables[ruleset.id]

    def scenarios(self) -> dict[str, Path]:
        found = {
            f"{ruleset}/{path.stem}": path
            for ruleset in self.rulesets
            for path in _joined(self._manager.hook.orlop_scenarios(ruleset=ruleset))
        }
        return dict(sorted(found.items()))

    def players(self, ruleset: Ruleset) -> dict[str, Player]:
        players = {RANDOM.id: RANDOM}
        offered = _joined(self._manager.hook.orlop_players(ruleset=ruleset.id))
        for player in sorted(offered, key=lambda player: (player.id, not player.about)):
            first = players.setdefault(player.id, player)
            players[player.id] = evolve(first, tactics={**player.tactics, **first.tactics})
        players.setdefault(SEARCH, searcher(best_of(players)))
        return players

    def player(self, ruleset: Ruleset, name: str) -> Player | None:
        """A computer player, or None for a person."""
        players = self.players(ruleset)
        kind, colon, budget = name.partition(":")
        if colon and slug(kind) == SEARCH:
            if not (budget.isdecimal() and len(budget) < 9 and 1 <= int(budget) <= MOST_BUDGET):
                raise InputError(f"The budget in '{name}' must be from 1 to {MOST_BUDGET:,}.")
            return searcher(best_of(players), int(budget))
        if found := spelt(name, [HUMAN, *players]):
            return players.get(found)
        raise InputError(f"There is no player called '{name}'.{suggest(name, [HUMAN, *players])}")

    def generate(self, ruleset: Ruleset, brief: "Brief") -> dict[str, Any]:
        scenario: dict[str, Any] | None = self._manager.hook.orlop_generate(
            ruleset=ruleset.id, brief=brief
        )
        if scenario is None:
            raise InputError(f"{ruleset.title} has no scenario generator.")
        return scenario

    def load_rules(self, source: Source) -> RuleFile:
        file: RuleFile | None = self._manager.hook.orlop_load_rules(source=source, registry=self)
        if file is None:
            raise InputError(f"'{source.name}' is not a rule file. Its name should end in .rules.")
        return file

    def _offered_rules(self, ruleset: Ruleset) -> Iterator[Rule | Preset]:
        for offered in _joined(self._manager.hook.orlop_rules(ruleset=ruleset.id)):
            if isinstance(offered, Path):
                file = self.load_rules(read_source(offered, offered.name))
                yield from file.contents
            else:
                yield offered

    def _load_entry_points(self) -> None:
        from importlib.metadata import entry_points

        for entry in sorted(entry_points(group="orlop"), key=lambda entry: entry.name):
            try:
                self._register(entry.load(), entry.name)
            except Exception as error:
                self.problems.append(f"The plugin '{entry.name}' could not be loaded: {error}")

    def _register(self, plugin: object, name: str | None) -> None:
        self._manager.register(plugin, name)
        known = [hook for hook in vars(Hooks) if hook.startswith("orlop_")]
        for caller in self._manager.get_hookcallers(plugin) or ():
            if caller.name not in known:
                self._manager.unregister(plugin)
                hint = suggest(caller.name, known)
                raise InputError(f"There is no hook called '{caller.name}'.{hint}")


@cache
def installed() -> Registry:
    """The registry of installed plugins, found once."""
    return Registry()


def _joined(results: Iterable[Iterable[Any]]) -> list[Any]:
    return [item for result in results for item in result]


def _by_id(
    what: str, things: Iterable[Any], key: Callable[[Any], str] = attrgetter("id")
) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for thing in sorted(things, key=key):
        if found.setdefault(key(thing), thing) is not thing:
            raise InputError(f"Two plugins provide the {what} '{key(thing)}'. Uninstall one.")
    return found


class _LoadedWhenWanted(Mapping[str, Ruleset]):
    def __init__(self, loaders: RulesetLoaders) -> None:
        self._loaders = {id: cache(load) for id, load in loaders.items()}

    def __getitem__(self, id: str) -> Ruleset:
        return self._loaders[id]()

    def __iter__(self) -> Iterator[str]:
        return iter(self._loaders)

    def __len__(self) -> int:
        return len(self._loaders)
