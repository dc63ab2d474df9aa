"""Finding what is installed. The bundled rulesets arrive exactly as a third party's do."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from functools import cache, cached_property, partial
from operator import attrgetter, itemgetter
from pathlib import Path

from attrs import Factory, evolve, frozen

from orlop._base import (
    InputError,
    JsonObject,
    RuleValue,
    Scalar,
    Source,
    read_source,
    slug,
    spelt,
    suggest,
)
from orlop._players import HUMAN, MOST_BUDGET, RANDOM, SEARCH, Player, best_of, searcher
from orlop._plugins import PluginSet, RulesetLoaders
from orlop._rules import DataTable, Preset, Rule, RuleFile, Ruleset, read_tables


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


class Registry:
    """The installed plugins, and any that are passed in. It only ever reads them."""

    def __init__(self, plugins: Iterable[object] = (), *, installed: bool = True) -> None:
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
        self._plugins.note_missing_rulesets(loaders)
        return _LoadedWhenWanted(
            {id: partial(self._load, plugin, load) for id, (plugin, (_, load)) in loaders.items()}
        )

    def working_rulesets(self) -> list[Ruleset]:
        """All but those that cannot be imported, which are noted among the `problems`."""
        found = []
        for id in self.rulesets:
            with suppress(InputError):
                found.append(self.rulesets[id])
        return found

    @property
    def reference_id(self) -> str:
        """The ruleset to use as an example, and when none is named."""
        rulesets = sorted(self.working_rulesets(), key=lambda each: not each.reference)
        return rulesets[0].id if rulesets else "..."

    def ruleset(self, name: Scalar | str) -> Ruleset:
        name = Scalar(name) if isinstance(name, str) else name
        if found := spelt(name.text, list(self.rulesets)):
            return self.rulesets[found]
        hint = suggest(name.text, self.rulesets)
        raise InputError(f"There is no ruleset called '{name.text}'.{hint}", name.where)

    def rules(self, ruleset: Ruleset) -> dict[str, Rule | Preset]:
        """A ruleset's installed rules and presets, by id."""
        if ruleset.id not in self._rules:
            offers = self._plugins.offers("orlop_rules", self._opened, ruleset=ruleset.id)
            found = self._plugins.by_id("rule", offers, attrgetter("id"))
            self._rules[ruleset.id] = {id: rule for id, (_, rule) in found.items()}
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

    def generate(self, ruleset: Ruleset, brief: Brief) -> JsonObject:
        if not (generator := self.generator(ruleset)):
            raise InputError(f"{ruleset.title} has no scenario generator.")
        if not (scenario := generator(brief)):
            raise InputError(
                f"{ruleset.title} makes up battles only within a campaign. "
                f"For its own scenarios, see: orlop scenarios {ruleset.id}"
            )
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

    def _load(self, plugin: str, load: Callable[[], Ruleset]) -> Ruleset:
        try:
            if isinstance(ruleset := load(), Ruleset):
                return ruleset
            raise TypeError(f"{ruleset!r} is not a Ruleset")
        except Exception as error:
            raise InputError(
                self._plugins.note_failure(plugin, "could not load its ruleset", error)
            ) from error

    def _opened(self, offers: Iterable[object]) -> Iterator[Rule | Preset]:
        for offered in offers:
            if isinstance(offered, Path):
                yield from self.load_rules(read_source(offered, offered.name)).contents
            elif isinstance(offered, Rule | Preset):
                yield offered
            else:
                raise TypeError(f"{offered!r} is not a rule, a preset or a path")


@cache
def installed() -> Registry:
    """The registry of installed plugins, found once."""
    return Registry()


def _players(offers: Iterable[object]) -> Iterator[Player]:
    for offered in offers:
        if not isinstance(offered, Player):
            raise TypeError(f"{offered!r} is not a player")
        yield offered


def _merged_by_id(offered: Iterable[Player]) -> dict[str, Player]:
    players = {RANDOM.id: RANDOM}
    for player in sorted(offered, key=lambda player: (player.id, not player.about)):
        first = players.setdefault(player.id, player)
        players[player.id] = evolve(first, tactics={**player.tactics, **first.tactics})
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
