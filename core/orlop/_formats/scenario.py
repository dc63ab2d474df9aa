"""Reading a scenario, and making it ready to play under the chosen rules."""

import os
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cached_property, partial
from pathlib import Path
from typing import Any

import attrs
from attrs import evolve, field, frozen

from orlop._base import (
    FIRST_EDITION,
    LATEST_EDITION,
    LONGEST_GAME,
    MOST_UNITS,
    SPREADSHEETS,
    InputError,
    Pairs,
    Scalar,
    Source,
    as_pairs,
    counted,
    is_pack,
    listing,
    parse_document,
    path_named,
    read_source,
    slug,
    spelt,
    suggest,
    typed_source,
)
from orlop._engine import traced
from orlop._formats.unit_keys import misspelt_unit, unit_keys_among, with_unit_keys
from orlop._model import SIDE, Board, RecordOf, Unread
from orlop._players import Player, best_of, fitted
from orlop._registry import Registry, installed
from orlop._rules import (
    GAME,
    RULES_SUFFIX,
    ComposedRulebook,
    Library,
    PartWatcher,
    Reader,
    Request,
    RuleNotOn,
    Ruleset,
    Selection,
    as_figures,
    figures_in,
    joined_figures,
    read_figures,
    scenarios_in,
    select,
)

File = str | os.PathLike[str] | Source
"""An id, a path, or a file's name and text."""


def _known_edition(heading: object, key: object, edition: int) -> None:
    if not FIRST_EDITION <= edition <= LATEST_EDITION:
        raise ValueError(f"'orlop_edition' must be from {FIRST_EDITION} to {LATEST_EDITION}")


@frozen
class Heading:
    """The keys that every scenario has, whatever its ruleset."""

    ruleset: str
    title: str = ""
    about: str = ""
    rules: tuple[Unread, ...] = ()
    without: tuple[Unread, ...] = ()
    params: Unread = Pairs(())
    tables: tuple[Unread, ...] = ()
    special_rules: Unread = None
    round_limit: int | None = None
    in_campaign: bool = False
    orlop_edition: int = field(default=LATEST_EDITION, validator=_known_edition)

    def figures(self) -> list[Source]:
        """The table files that it names, or holds as blocks of text."""
        for name in self.tables:
            if not isinstance(name, Scalar) or name.empty:
                raise InputError("Expected the name of a table file here.", name.where)
        return [
            _set_inside(each, ".yaml")
            if "\n" in each.text
            else read_figures(*path_named(each.text, each.where), each.where)
            for each in self.tables
        ]

    def request(self, library: Library) -> Request:
        for name in (*self.rules, *self.without):
            if not isinstance(name, Scalar) or name.empty:
                raise InputError("Expected the id or the file of a rule here.", name.where)
        params = []
        for name, value in as_pairs(self.params).pairs:
            if isinstance(value, Pairs):
                params += [(Scalar(f"{name.text}.{k.text}", k.where), v) for k, v in value.pairs]
            else:
                params.append((name, value))
        return Request([*self.rules, *self._special(library)], self.without, params)

    def _special(self, library: Library) -> list[Scalar]:
        node = self.special_rules
        if node is None:
            return []
        if not isinstance(node, Scalar) or node.where is None or "\n" not in node.text:
            raise InputError("Write 'special_rules: |', and indent the rules under it.", node.where)
        rules = library.add_file(library.registry.load_rules(_set_inside(node, RULES_SUFFIX)))
        return [Scalar(rule.id, rule.where) for rule in rules]


def _set_inside(block: Scalar, suffix: str) -> Source:
    """A block of text as a file of its own. Blank lines keep the scenario's line numbers."""
    assert block.where is not None
    return evolve(block.where.source, text="\n" * block.where.line + block.text, suffix=suffix)


HEADING_KEYS = tuple(attrs.fields_dict(Heading))


@frozen(eq=False)
class Setup:
    """A scenario and its rules, read and composed once. Any number of games can start from it."""

    source: Source
    title: str
    about: str
    rulebook: ComposedRulebook
    opening: Board
    notices: tuple[str, ...]
    registry: Registry

    @cached_property
    def adviser(self) -> Player:
        """The computer player whose choices are suggested to people."""
        return fitted(best_of(self.registry.players(self.rulebook.ruleset)), self.rulebook)


def prepare(
    scenario: File,
    *,
    rules: Iterable[File] = (),
    without: Iterable[str] = (),
    params: Mapping[str, object] | None = None,
    tables: File | Sequence[File] | None = None,
    registry: Registry | None = None,
    trace: bool = False,
) -> Setup:
    """Read a bundled scenario, or one's file or text, with these rules added to its own.

    `params` are by `RULE.PARAMETER`, or by `UNIT.KEY` for a key of one of the scenario's units.
    """
    registry, params = registry or installed(), params or {}
    source = find_scenario(registry, scenario)
    files: list[File] = (
        [rules] if isinstance(rules, str | os.PathLike | Source) else [*(rules or ())]
    )
    without = [without] if isinstance(without, str) else list(without or ())
    read = partial(_prepared, without=without, tables=tables, registry=registry, trace=trace)
    try:
        return read(source, files, params)
    except InputError as error:
        # A rule's parameter comes first, if a unit has the rule's name.
        if keys := unit_keys_among(params, source):
            return _with_keys(read, source, files, params, keys)
        for name in params:
            unknown = f"There is no parameter called '{name}'."
            if error.message.startswith(unknown) and (hint := misspelt_unit(name, source)):
                raise InputError(unknown + hint) from None
        raise


def _with_keys(
    read: Callable[[Source, list[File], Mapping[str, object]], Setup],
    source: Source,
    rules: list[File],
    params: Mapping[str, object],
    keys: Mapping[str, object],
) -> Setup:
    """Set units' keys, and switch on any rule that they need."""
    edited = with_unit_keys(source, keys)
    needed: list[str] = []
    params = {name: value for name, value in params.items() if name not in keys}
    given = listing(f"{name}={value}" for name, value in keys.items())
    while True:
        try:
            setup = read(edited, [*rules, *needed], params)
        except InputError as error:
            if isinstance(error, RuleNotOn) and error.rule not in needed:
                needed.append(error.rule)
            elif error.where and error.where.source == edited:
                # Nobody has seen the text that its line number is in.
                raise InputError(
                    f"With {given}: {error.message}",
                    for_commands=f"With {given}: {error.for_commands}",
                ) from None
            else:
                raise
        else:
            notices = (f"Switched on '{rule}', which {given} needs." for rule in needed)
            return evolve(setup, notices=(*setup.notices, *notices))


def _prepared(
    source: Source,
    rules: list[File],
    params: Mapping[str, object],
    *,
    without: list[str],
    tables: File | Sequence[File] | None,
    registry: Registry,
    trace: bool,
) -> Setup:
    document = parse_document(source)
    ruleset, heading = read_heading(registry, document)
    files: Any = tables if isinstance(tables, list | tuple) else [tables] * bool(tables)
    own_figures = [source for file in files for source in _figures(file, ruleset)]
    figures = joined_figures([*heading.figures(), *own_figures])
    library = Library(registry, ruleset, figures, heading.orlop_edition)
    library.add_neighbours(source)
    own = heading.request(library)
    names = rule_names(library, rules)
    selection = select(library, [own, Request.of(names, without, params)])
    return assemble(registry, source, document, library, selection, traced if trace else None)


def rule_names(library: Library, rules: Iterable[File]) -> list[object]:
    """The ids and paths that switch these rules on. Those given as text join the library."""
    names: list[object] = []
    for rule in [rules] if isinstance(rules, str | os.PathLike | Source) else rules or ():
        if isinstance(rule, Source):
            library.given[rule.name] = _read(rule)
        names += (
            library.add_source(library.given[rule.name]) if isinstance(rule, Source) else [rule]
        )
    return names


def find_scenario(registry: Registry, name: File) -> Source:
    if isinstance(name, str | os.PathLike) and is_pack(Path(name)):
        return _only_scenario(Path(name))
    # A pipe will do for a file. Path's own tests would raise on a very long name.
    if isinstance(name, str) and (os.path.isdir(name) or not os.path.exists(name)):  # noqa: PTH110, PTH112
        bundled = registry.scenarios()
        if found := spelt(name, bundled):
            return read_source(bundled[found], f"{found}.yaml")
        if not Path(name).suffix:
            ending = [id for id in bundled if id.endswith(f"/{slug(name)}")]
            hint = f" Did you mean '{ending[0]}'?" if ending else suggest(name, bundled)
            raise InputError(f"There is no scenario called '{name}'.{hint}")
    return _read(name)


def _only_scenario(pack: Path) -> Source:
    paths = list(scenarios_in(pack))
    if len(paths) != 1:
        choices = f" Choose from {listing(paths, 'or')}." if paths else ""
        raise InputError(f"'{pack}' has {counted(len(paths), 'scenario')}.{choices}")
    return read_source(paths[0])


def _figures(file: File, ruleset: Ruleset) -> list[Source]:
    if not isinstance(file, str | os.PathLike):
        return [
            as_figures(file)
            if str(getattr(file, "name", "")).lower().endswith(SPREADSHEETS)
            else _read(file)
        ]
    if not is_pack(path := Path(file)):
        return [read_figures(path)]
    if not (found := figures_in(path, ruleset)):
        raise InputError(f"'{path}' has no tables for {ruleset.title}.")
    return found


def _read(file: File) -> Source:
    if not isinstance(file, str | os.PathLike) and not isinstance(getattr(file, "text", 0), str):
        raise InputError(f"Expected an id, a path or a Source of text, not {type(file).__name__}.")
    if isinstance(file, Source):
        return evolve(typed_source(file.name, file.text, file.folder), suffix=file.suffix)
    return read_source(Path(file))


def read_heading(registry: Registry, document: Pairs) -> tuple[Ruleset, Heading]:
    name = document.get("ruleset")
    if not isinstance(name, Scalar) or name.empty:
        example = registry.reference_id
        raise InputError(
            f"Say which ruleset this is for, as in 'ruleset: {example}'.", (name or document).where
        )
    ruleset = registry.ruleset(name)
    others = [key.text for key, _ in document.without(*HEADING_KEYS).pairs]
    return ruleset, Reader(ruleset.vocabulary).read(document.without(*others), RecordOf(Heading))


def assemble(
    registry: Registry,
    source: Source,
    document: Pairs,
    library: Library,
    selection: Selection,
    watcher: PartWatcher | None = None,
    other_keys: tuple[str, ...] = (),
) -> Setup:
    """Compose the rulebook, and read the rest of the scenario in its light."""
    ruleset, heading = read_heading(registry, document)
    rulebook = ComposedRulebook(library, selection, watcher)
    reader = Reader(ruleset.vocabulary, rulebook.known_names)
    plan = reader.read(document, RecordOf(ruleset.plan), also=HEADING_KEYS + other_keys)
    board = ruleset.lay_out(plan, rulebook)
    board.rules, board.plan, board.budget = rulebook, plan, _work_budget(board)
    board.in_campaign = heading.in_campaign
    board.state |= plan.origin.rule_keys
    board.round_limit = ruleset.round_limit if heading.round_limit is None else heading.round_limit
    if not 1 <= board.round_limit <= LONGEST_GAME:
        where = plan.origin.of("round_limit")
        raise InputError(f"The round limit must be from 1 to {LONGEST_GAME:,}.", where)
    _check_names(board, reader, document)
    notices = [*selection.notices]
    for rule, things in reader.left_out.items():
        notices.append(f"Left out {listing(dict.fromkeys(things))}, as '{rule}' is switched off.")
    title = heading.title or Path(source.name).stem
    board.scenario_title = title
    return Setup(source, title, heading.about, rulebook, board, tuple(notices), registry)


def _check_names(board: Board, reader: Reader, document: Pairs) -> None:
    word = reader.vocabulary.unit.name
    if len(board.units) > MOST_UNITS:
        raise InputError(f"A game can have at most {MOST_UNITS:,} {word}s.", document.where)
    if "" in board.units or "" in board.sides:
        raise InputError(f"Every {word} and every side needs a name.", document.where)
    if GAME in board.units:
        raise InputError(f"'{GAME}' names the game's own dice. Use another id.", document.where)
    for kind, name in reader.references:
        known, typed = (board.sides, slug(name.text)) if kind == SIDE else (board.units, name.text)
        if typed not in known:
            raise InputError(
                f"There is no {kind.name} called '{name.text}'.{suggest(name.text, known)}",
                name.where,
            )


def _work_budget(opening: Board) -> int:
    """The work that rules may do in one step. It allows for looking at every pair of units."""
    return 3_000_000 + 2_000 * len(opening.units) ** 2
