"""Finding what is installed. The bundled rulesets arrive exactly as a third party's do."""

import os
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from functools import cache, cached_property, partial
from operator import attrgetter, itemgetter
from pathlib import Path
from typing import TypeVar

from attrs import Factory, frozen

from orlop._base import (
    InputError,
    JsonObject,
    RuleValue,
    Scalar,
    Source,
    checked_pack,
    listing,
    read_source,
    slug,
    spelt,
    suggest,
)
from orlop._players import HUMAN, MOST_BUDGET, RANDOM, SEARCH, Player, best_of, pooled, searcher
from orlop._plugins import PluginSet, RulesetLoaders
from orlop._rules import (
    DataTable,
    Family,
    Param,
    Preset,
    Rule,
    RuleFile,
    Ruleset,
    read_tables,
    scenarios_in,
    standing_for,
)

T = TypeVar("T")


@frozen
class Brief:
    """What a scenario generator is given."""

    registry: "Registry"
    seed: int
    wishes: Mapping[str, str] = Factory(dict)
    """What the players have chosen instead of leaving it to chance, by the generator's names."""
    forces: Sequence[JsonObject] = ()
    """In a campaign, the entries of the units that must take part, instead of bought ones."""
    kept: Mapping[str, RuleValue] = Factory(dict)
    """In a campaign, what its rules have kept on the game."""
    sides: Sequence[str] = ()
    """In a campaign, its sides, even one that has no forces left."""


class Registry:
    """The installed plugins, and any that are passed in. It only ever reads them."""

    def __init__(
        self,
        plugins: Iterable[object] = (),
        *,
        installed: bool = True,
        packs: Iterable[str | os.PathLike[str]] = (),
    ) -> None:
        self.packs = list(map(checked_pack, [packs] if isinstance(packs, str) else packs))
        """Their rules and scenarios are offered beside the installed ones."""
        self._plugins = PluginSet(plugins, installed)
        self.problems = self._plugins.problems
        """The installed plugins that have gone wrong so far, and how."""
        self._rules: dict[str, dict[str, Rule | Preset]] = {}
        self._tables: dict[str, dict[str, DataTable]] = {}
        self._players: dict[str, dict[str, Player]] = {}

    @cached_property
    def rulesets(self) -> Mapping[str, Ruleset]:
        """The rulesets by id. Each is imported when it is first wanted."""
        loaders = self._plugins.by_id(
            "ruleset", self._plugins.offers("orlop_rulesets", dict.items), itemgetter(0)
        )
        self._plugins.note_missing_rulesets([*loaders, *self.families])
        return _LoadedWhenWanted(
            {
                id: partial(self._load, Ruleset, plugin, load)
                for id, (plugin, (_, load)) in loaders.items()
            }
        )

    @cached_property
    def families(self) -> Mapping[str, Ruleset]:
        """The families by id, each as a ruleset that has only the family's words."""

        def loader(plugin: str, load: Callable[[], Family]) -> Callable[[], Ruleset]:
            return lambda: standing_for(self._load(Family, plugin, load))

        loaders = self._plugins.by_id(
            "family", self._plugins.offers("orlop_families", dict.items), itemgetter(0)
        )
        return _LoadedWhenWanted(
            {id: loader(plugin, load) for id, (plugin, (_, load)) in loaders.items()}
        )

    def working_rulesets(self) -> list[Ruleset]:
        """All but those that cannot be imported, which are noted among the `problems`."""
        return _working(self.rulesets)

    def working_families(self) -> list[Ruleset]:
        return _working(self.families)

    def games_of(self, ruleset: Ruleset) -> list[Ruleset]:
        """The members of a family, which imports every ruleset. A game gives only itself."""
        if not ruleset.is_family:
            return [ruleset]
        return [each for each in self.working_rulesets() if each.family(ruleset.id)]

    @property
    def reference_id(self) -> str:
        """The ruleset to use as an example, and when none is named."""
        rulesets = sorted(self.working_rulesets(), key=lambda each: not each.reference)
        return rulesets[0].id if rulesets else "..."

    def ruleset(self, name: Scalar | str) -> Ruleset:
        name = Scalar(name) if isinstance(name, str) else name
        if found := spelt(name.text, list(self.rulesets)):
            return self.rulesets[found]
        if family := spelt(name.text, list(self.families)):
            games = listing((each.id for each in self.games_of(self.families[family])), "or")
            hint = f" Name one: {games}." if games else ""
            raise InputError(f"'{family}' is a family of games.{hint}", name.where)
        hint = suggest(name.text, self.rulesets)
        raise InputError(f"There is no ruleset called '{name.text}'.{hint}", name.where)

    def ruleset_or_family(self, name: Scalar | str) -> Ruleset:
        """Whatever a rule can be `for`."""
        name = Scalar(name) if isinstance(name, str) else name
        ids = list(dict.fromkeys([*self.rulesets, *self.families]))
        if found := spelt(name.text, ids):
            return (self.rulesets if found in self.rulesets else self.families)[found]
        hint = suggest(name.text, ids)
        raise InputError(f"There is no ruleset called '{name.text}'.{hint}", name.where)

    def rules(self, ruleset: Ruleset) -> dict[str, Rule | Preset]:
        """A ruleset's installed rules and presets by id. Its own come before its families'."""
        if ruleset.id not in self._rules:
            found: dict[str, tuple[str, Rule | Preset]] = {}
            for target in ruleset.answers_to:
                opened = partial(self._opened, ruleset, target)
                offers = self._plugins.offers("orlop_rules", opened, ruleset=target)
                found = self._plugins.by_id("rule", offers, attrgetter("id")) | found
            self._rules[ruleset.id] = {id: found[id][1] for id in sorted(found)}
        return self._rules[ruleset.id]

    def tables(self, ruleset: Ruleset) -> dict[str, DataTable]:
        """A ruleset's catalogues as its data files give them."""
        if ruleset.id not in self._tables:
            self._tables[ruleset.id] = read_tables(ruleset.vocabulary)
        return self._tables[ruleset.id]

    def scenarios(self) -> dict[str, Path]:
        found = {
            f"{ruleset}/{path.stem}": path
            for ruleset in self.rulesets
            for _, path in self._plugins.offers(
                "orlop_scenarios", partial(map, Path), ruleset=ruleset
            )
        }
        for pack in self.packs:
            for path, ruleset in scenarios_in(pack).items():
                id = f"{ruleset}/{path.stem}"
                found[f"{ruleset}/{pack.stem}-{path.stem}" if id in found else id] = path
        return dict(sorted(found.items()))

    def players(self, ruleset: Ruleset) -> dict[str, Player]:
        if ruleset.id not in self._players:
            offers = self._plugins.offers("orlop_players", _players, ruleset=ruleset.id)
            self._players[ruleset.id] = _merged_by_id(player for _, player in offers)
        return self._players[ruleset.id]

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

    def generator(self, ruleset: Ruleset) -> Callable[[Brief], JsonObject] | None:
        return self._plugins.first("orlop_generator", ruleset=ruleset.id)  # type: ignore[no-any-return]

    def generator_steps(self, ruleset: Ruleset) -> Sequence[Param]:
        """What a `Brief` can wish for, as far as the generator has said."""
        return self._plugins.first("orlop_generator_steps", ruleset=ruleset.id) or ()

    def generate(self, ruleset: Ruleset, brief: Brief) -> JsonObject:
        if not (generator := self.generator(ruleset)):
            raise InputError(f"{ruleset.title} has no scenario generator.")
        if not (scenario := generator(brief)):
            fault = f"{ruleset.title} makes up battles only within a campaign."
            advice = f"For its own scenarios, see: orlop scenarios {ruleset.id}"
            raise InputError(fault, for_commands=f"{fault} {advice}")
        return scenario

    def load_rules(self, source: Source) -> RuleFile:
        file: RuleFile | None = self._plugins.first(
            "orlop_load_rules", source=source, registry=self
        )
        if file is None and (source.suffix or source.name).lower().endswith(".rules"):
            raise InputError(" ".join([f"No plugin can read '{source.name}'.", *self.problems]))
        if file is None:
            raise InputError(f"'{source.name}' is not a rule file. Its name should end in .rules.")
        return file

    def _load(self, wanted: type[T], plugin: str, load: Callable[[], T]) -> T:
        try:
            if isinstance(loaded := load(), wanted):
                return loaded
            raise TypeError(f"{loaded!r} is not a {wanted.__name__}")
        except Exception as error:
            failure = f"could not load its {wanted.__name__.lower()}"
            raise InputError(self._plugins.note_failure(plugin, failure, error)) from error

    def _opened(
        self, ruleset: Ruleset, target: str, offers: Iterable[object]
    ) -> Iterator[Rule | Preset]:
        for offered in offers:
            if isinstance(offered, Path):
                file = self.load_rules(read_source(offered, offered.name))
                # A game may be offered another's file, and then borrows all that is in it.
                borrowed = [] if ruleset.family(target) else file.contents
                yield from file.contents_for(*ruleset.answers_to) or borrowed
            elif isinstance(offered, Rule | Preset):
                yield offered
            else:
                raise TypeError(f"{offered!r} is not a rule, a preset or a path")


@cache
def installed() -> Registry:
    """The registry of installed plugins, found once."""
    return Registry()


def _working(rulesets: Mapping[str, Ruleset]) -> list[Ruleset]:
    found = []
    for id in rulesets:
        with suppress(InputError):
            found.append(rulesets[id])
    return found


def _players(offers: Iterable[object]) -> Iterator[Player]:
    for offered in offers:
        if not isinstance(offered, Player):
            raise TypeError(f"{offered!r} is not a player")
        yield offered


def _merged_by_id(offered: Iterable[Player]) -> dict[str, Player]:
    players = {RANDOM.id: RANDOM}
    for player in sorted(offered, key=lambda player: (player.id, not player.about)):
        first = players.setdefault(player.id, player)
        players[player.id] = pooled(first, player)
    players.setdefault(SEARCH, searcher(best_of(players)))
    return players


class _LoadedWhenWanted(Mapping[str, Ruleset]):
    def __init__(self, loaders: RulesetLoaders) -> None:
        self._loaders = {id: cache(load) for id, load in loaders.items()}

    def __getitem__(self, id: str) -> Ruleset:
        return self._loaders[id]()

    def __iter__(self) -> Iterator[str]:
        return iter(self._loaders)

    def __contains__(self, id: object) -> bool:
        return id in self._loaders

    def __len__(self) -> int:
        return len(self._loaders)
