"""The rules that one game can choose from: those installed, and those in the files it names."""

from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any, Protocol

from orlop._base import (
    LATEST_EDITION,
    InputError,
    Location,
    Node,
    Pairs,
    RuleError,
    Scalar,
    Source,
    as_pairs,
    file_exists,
    is_pack,
    listing,
    pack_holding,
    parse_document,
    path_named,
    read_source,
    slug,
    spelt,
    suggest,
)
from orlop._model import GAME_START, PHASE, ROUND_END, ROUND_START, SET_UP
from orlop._rules.catalogues import Row, RowId
from orlop._rules.owner_figures import documents_in
from orlop._rules.pack_contents import rule_files_in
from orlop._rules.parts import PhaseChange, RowChange
from orlop._rules.rule import Preset, Rule, RuleFile
from orlop._rules.rule_texts import text_of_rule
from orlop._rules.ruleset import Ruleset
from orlop._rules.table_sheets import RULE_FIGURES
from orlop._rules.tables import DataTable, overridden

RULES_SUFFIX = ".rules"


class Installed(Protocol):
    """The `Registry` of what plugins offer, as far as a library needs it."""

    packs: list[Path]

    @property
    def reference_id(self) -> str: ...

    def ruleset(self, name: Scalar | str) -> Ruleset: ...

    def ruleset_or_family(self, name: Scalar | str) -> Ruleset: ...

    def games_of(self, ruleset: Ruleset) -> list[Ruleset]: ...

    def rules(self, ruleset: Ruleset) -> Mapping[str, Rule | Preset]: ...

    def tables(self, ruleset: Ruleset) -> Mapping[str, DataTable]: ...

    def load_rules(self, source: Source) -> RuleFile: ...


class Library:
    """The rules, presets and tables that a game of one ruleset can choose from."""

    def __init__(
        self,
        registry: Installed,
        ruleset: Ruleset,
        figures: Source | None = None,
        edition: int = LATEST_EDITION,
    ) -> None:
        """`figures` is a file of an owner's own entries for the ruleset's tables."""
        self.registry = registry
        self.ruleset = ruleset
        self.known: dict[str, Rule | Preset] = dict(registry.rules(ruleset))
        self.figures = figures
        self.tables: Mapping[str, Mapping[Any, Row]] = {
            name: table.rows for name, table in registry.tables(ruleset).items()
        }
        self.edition, self.earlier = edition, ruleset.as_in(edition)
        if path := self.earlier.tables:
            document = parse_document(read_source(path, path.name))
            self.tables = overridden(ruleset.vocabulary, self.tables, document, "project")
        self.notices: list[str] = []
        self.rule_figures: list[tuple[Scalar, Node]] = []
        """The owner's figures for rules, by the names that `rule_figures` gives."""
        for document in documents_in(figures, ruleset.vocabulary, self.notices) if figures else ():
            self._take_figures(document)
        self.given: dict[str, Source] = {}
        """Rule files that came as text, by name. Other such text may name them."""
        self.allows_missing_rules = False
        """Whether a rule may mention rules, and their table entries, that the library lacks."""
        self._from_files: set[str] = set()
        self._loaded: dict[tuple[Source, Path | None], RuleFile] = {}
        self.worked_out: dict[object, Any] = {}
        """A cache of what depends on the rules known so far. It is cleared when they change."""
        if "all" not in self.known:
            everything = tuple(Scalar(each.id) for each in self.rules if not self._gives_way(each))
            self.known["all"] = Preset("all", ruleset.id, "Every rule", rules=everything)
        for pack in registry.packs:
            self.add_pack(pack)

    @property
    def rules(self) -> list[Rule]:
        return [each for each in self.known.values() if isinstance(each, Rule)]

    def add_file(self, file: RuleFile) -> list[Rule | Preset]:
        """Make a file's rules known. One with an installed rule's id takes its place."""
        contents = file.contents
        ours = file.contents_for(*self.ruleset.answers_to)
        if contents and not ours:
            first = contents[0]
            games = listing(each.ruleset for each in contents if each.id == first.id)
            raise InputError(f"'{first.id}' is for {games}, not {self.ruleset.id}.", first.where)
        for each in ours:
            earlier = self.known.get(each.id)
            if earlier and not self._gives_way(earlier) and _text(earlier) != _text(each):
                self._note_namesake(file, each, earlier)
            if earlier is not each:
                self.worked_out.clear()
            self.known[each.id] = each
            self._from_files.add(each.id)
        return ours

    def open(self, name: Scalar) -> list[Rule | Preset]:
        """What an id or a path switches on.

        A file switches on its first preset, or else all its rules. `club.rules:id` picks one.
        """
        if is_pack(Path(name.text)) and name.where is None:
            return self._open_pack(Path(name.text))
        path, suffix, chosen = name.text.partition(f"{RULES_SUFFIX}:")
        if not suffix and not names_a_file(name.text):
            return [self.find(name)]
        source = self._read(path + RULES_SUFFIX if suffix else name.text, name.where)
        return [self.known[id] for id in self.add_source(source, chosen, name.where)]

    def _open_pack(self, pack: Path) -> list[Rule | Preset]:
        """Its first preset for this game, or else all its rules for it."""
        if not (contents := self.add_pack(pack)):
            raise InputError(f"'{pack}' has no rule for {self.ruleset.title}.")
        return next(([each] for each in contents if isinstance(each, Preset)), contents)

    def add_neighbours(self, source: Source) -> None:
        """A file in a pack can name any of that pack's rules by id."""
        if source.folder and (pack := pack_holding(source.folder)):
            self.add_pack(pack)

    def add_pack(self, pack: Path) -> list[Rule | Preset]:
        files = [self._load(read_source(path)) for path in rule_files_in(pack)]
        ours = [file for file in files if file.contents_for(*self.ruleset.answers_to)]
        return [each for file in ours for each in self.add_file(file)]

    def add_source(
        self, source: Source, chosen: str = "", where: Location | None = None
    ) -> list[str]:
        """Load and add a file, and give the ids that it switches on."""
        contents = self.add_file(self._load(source))
        ids = [each.id for each in contents]
        if not contents:
            raise InputError(f"There is no rule in '{source.name}'.", where)
        if not chosen:
            return ids[:1] if isinstance(contents[0], Preset) else ids
        if found := spelt(chosen, ids):
            return [found]
        raise InputError(f"'{source.name}' has no '{chosen}'.{suggest(chosen, ids)}", where)

    def find(self, name: Scalar) -> Rule | Preset:
        """A rule or preset by id.

        If a file names an id that is unknown, or that only a family has, `ID.rules` is looked for
        in that file's folder.
        """
        if (known := self.known.get(name.text)) and not self._gives_way(known):
            return known
        folder = name.where.source.folder if name.where else None
        beside = f"{slug(name.text)}{RULES_SUFFIX}"
        known = self.known.get(spelt(name.text, self.known) or "")
        looks = known is None or (self._gives_way(known) and _folder(known) != folder)
        if looks and folder and file_exists(folder / beside):
            file = self._load(self._read(beside, name.where))
            if known is None or file.contents_for(*self.ruleset.answers_to):
                self.add_file(file)
        if found := spelt(name.text, self.known):
            return self.known[found]
        hint = suggest(name.text, self.known)
        if name.where is None and not names_a_file(name.text) and file_exists(Path(beside)):
            hint = f" Did you mean the file '{beside}'?"
        raise InputError(
            f"{self.ruleset.title} has no rule called '{name.text}'.{hint}", name.where
        )

    def required_by(self, rule: Rule) -> list[Rule]:
        """The rules that one requires, directly or through others."""
        found, seen = [rule], {rule}
        for each in found:
            for name in each.requires:
                needed = self.find(Scalar(name, each.where))
                if isinstance(needed, Preset):
                    raise InputError(f"'{name}' is a preset. Require its rules.", each.where)
                if needed not in seen:
                    seen.add(needed)
                    found.append(needed)
        return found[1:]

    def entries(self, catalogue: str) -> dict[RowId, str | None]:
        """Every id that a catalogue or the list of phases could hold, with the rule adding it."""
        if catalogue == PHASE.name:
            added: dict[RowId, str | None] = {
                part.phase: rule.id
                for rule in self.rules
                for part in rule.parts
                if isinstance(part, PhaseChange)
            }
            own: list[RowId] = [GAME_START, SET_UP, ROUND_START, *self.ruleset.phases, ROUND_END]
            return added | dict.fromkeys(own)
        ids: dict[RowId, str | None] = dict.fromkeys(self.tables[catalogue])
        for change in self.additions():
            if change.catalogue == catalogue:
                ids.setdefault(change.id, change.rule)
        return ids

    def additions(self) -> Iterator[RowChange]:
        if RowChange not in self.worked_out:
            parts = (part for rule in self.rules for part in rule.parts)
            self.worked_out[RowChange] = [
                part for part in parts if isinstance(part, RowChange) and part.new
            ]
        yield from self.worked_out[RowChange]

    def _note_namesake(self, file: RuleFile, rule: Rule | Preset, earlier: Rule | Preset) -> None:
        """A scenario that stands alone holds copies of its rules, and a copy is no rival."""
        if rule.id not in self._from_files:
            self.notices.append(f"{file.source.name} stands in for the installed '{rule.id}'.")
        elif not (rule.where and earlier.where and text_of_rule(rule) == text_of_rule(earlier)):
            if (pack := _pack_of(earlier)) and pack != _pack_of(rule):
                advice = f"the pack {pack.name}. Change the id of this one."
            else:
                advice = f"{earlier.where}. Rename one of them."
            raise RuleError(f"'{rule.id}' is also in {advice}", rule.where)

    def _gives_way(self, rule: Rule | Preset) -> bool:
        """Whether it is an installed rule of a family.

        Joining a family must not change what a game's files mean, so such a rule is left out of
        `all`, and any file with its id comes before it.
        """
        return rule.id not in self._from_files and self.ruleset.family(rule.ruleset) is not None

    def _load(self, source: Source) -> RuleFile:
        """A file is loaded once, however many times it is named."""
        if (key := (source, source.folder)) not in self._loaded:
            self._loaded[key] = self.registry.load_rules(source)
        return self._loaded[key]

    def _read(self, name: str, where: Location | None) -> Source:
        if where and where.source.folder is None and name in self.given:
            return self.given[name]
        return read_source(*path_named(name, where), where)

    def _take_figures(self, document: Pairs) -> None:
        named, vocabulary = document.get("ruleset"), self.ruleset.vocabulary
        if isinstance(named, Scalar) and self.registry.ruleset(named) is not self.ruleset:
            raise InputError(f"These tables are not for {self.ruleset.title}.", named.where)
        if RULE_FIGURES not in vocabulary.catalogues:
            for key, given in document.pairs:
                if slug(key.text) == RULE_FIGURES:
                    figures = as_pairs(given).pairs
                    self.rule_figures += [
                        (name, node) for name, node in figures if getattr(node, "text", None) != ""
                    ]
            document = document.without(RULE_FIGURES)
        before, self.tables = self.tables, overridden(vocabulary, self.tables, document)
        for name, table in self.tables.items():
            # A misspelt id would otherwise add a row, and change nothing, without a word.
            self.notices += [
                f"Your tables add the {name} '{id}'.{suggest(id, before[name], or_list=False)}"
                for id in table
                if id not in before[name]
            ]


def names_a_file(text: str) -> bool:
    return any(sign in text for sign in "./\\")


def _text(thing: Rule | Preset) -> str | None:
    return thing.where.source.text if thing.where else None


def _folder(thing: Rule | Preset) -> Path | None:
    return thing.where.source.folder if thing.where else None


def _pack_of(rule: Rule | Preset) -> Path | None:
    folder = _folder(rule)
    return folder and pack_holding(folder)
