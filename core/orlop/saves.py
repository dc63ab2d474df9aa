"""The save file: versioned JSON that stands alone."""

import json
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from attrs import frozen

from orlop.decisions import Answer
from orlop.documents import Scalar, parse_document
from orlop.errors import InputError, OrlopError, Source
from orlop.files import decode, read_bytes, write_atomically
from orlop.library import Library
from orlop.log import Entry
from orlop.plain_data import from_json, immutable, to_json
from orlop.registry import Registry
from orlop.rule import Rule
from orlop.ruleset import Ruleset
from orlop.scenario import Setup, assemble
from orlop.selection import Selection, default_settings
from orlop.umpire import Record, Snapshot, Umpire, attach

Migrations = Sequence[Callable[[dict[str, Any]], dict[str, Any]]]

FORMAT = "orlop-save"
MIGRATIONS: Migrations = ()
"""Each takes a save one version on. The first version is 1."""
VERSION = len(MIGRATIONS) + 1
LARGEST_SAVE = 200_000_000


@frozen
class Save:
    setup: Setup
    seed: int
    real_dice: tuple[str, ...]
    players: dict[str, str]
    snapshot: Snapshot
    record: Record


def write_json(path: Path, data: dict[str, Any]) -> None:
    write_atomically(path, json.dumps(data, ensure_ascii=False, separators=(",", ":")) + "\n")


def dump(setup: Setup, umpire: Umpire) -> dict[str, Any]:
    if not umpire.table.recorded:
        raise InputError("This game was played without a record, so it cannot be saved.")
    rulebook, snapshot = setup.rulebook, umpire.snapshot
    return {
        "format": FORMAT,
        "version": VERSION,
        "ruleset": {"id": rulebook.ruleset.id, "version": rulebook.ruleset.state_version},
        "scenario": _text_of(setup.source),
        **dump_rules(rulebook.in_force, rulebook.figures),
        "in_campaign": setup.opening.in_campaign,
        "switched_off": rulebook.switched_off,
        "left_out": [
            [*name, rule]
            for name, rule in rulebook.offer.absent.items()
            if rule in rulebook.switched_off
        ],
        "params": rulebook.settings,
        "seed": umpire.table.seed,
        "real_dice": umpire.table.real_dice,
        "players": {side: player.id for side, player in umpire.table.players.items()},
        "players_drawn": umpire.whims.drawn,
        "decisions": to_json(umpire.answers),
        "log": to_json(umpire.log[: snapshot.logged]),
        "snapshot": {
            "board": to_json(snapshot.board),
            "secrets": snapshot.secrets,
            "drawn": snapshot.drawn,
            "answered": snapshot.answered,
        },
    }


def dump_rules(rules: Sequence[Rule], figures: Source | None) -> dict[str, Any]:
    """Rules by id, each with the place of its file's text in a list. One in Python has none."""
    sources = list(dict.fromkeys(rule.source for rule in rules if rule.source))
    return {
        "rules": {rule.id: sources.index(rule.source) if rule.source else None for rule in rules},
        "rule_files": [_text_of(source) for source in sources],
        "tables": figures and _text_of(figures),
    }


def restore_rules(
    data: dict[str, Any], registry: Registry, ruleset: Ruleset
) -> tuple[Library, list[Rule]]:
    library = Library(registry, ruleset, Source(**data["tables"]) if data["tables"] else None)
    files = [library.registry.load_rules(Source(**file)) for file in data["rule_files"]]
    # A rule may mention others that were off, and whose files are not in the save.
    library.forgiving = True
    for id, file in data["rules"].items():
        if file is not None:
            library.known[id] = next(rule for rule in files[file].rules if rule.id == id)
    found = (library.find(Scalar(id)) for id in data["rules"])
    return library, [rule for rule in found if isinstance(rule, Rule)]


def read(path: Path, registry: Registry, trace: bool = False) -> Save:
    with opened(path, FORMAT, "a saved game", MIGRATIONS) as data:
        return _restore(data, registry, path, trace)


def restore(data: dict[str, Any], registry: Registry, path: Path) -> Save:
    """A save that was kept inside another file."""
    return _restore(_migrated(data, data["version"], MIGRATIONS, path), registry, path, False)


@contextmanager
def opened(path: Path, format: str, what: str, migrations: Migrations) -> Iterator[dict[str, Any]]:
    """A file's data, brought up to date. If the block cannot use it, the file is to blame."""
    text = decode(read_bytes(path, LARGEST_SAVE), str(path))
    try:
        data = json.loads(text)
    except (ValueError, RecursionError):
        raise InputError(f"'{path}' is not {what}, or has been cut short.") from None
    if not isinstance(data, dict) or data.get("format") != format:
        raise InputError(f"'{path}' is not {what}.")
    try:
        yield _migrated(data, data["version"], migrations, path)
    except OrlopError:
        raise
    except Exception as error:
        raise InputError(
            f"'{path}' is damaged or has been edited, and cannot be opened."
        ) from error


def _text_of(source: Source) -> dict[str, str]:
    return {"name": source.name, "text": source.text, "suffix": source.suffix}


def _migrated(
    data: dict[str, Any], version: int, migrations: Migrations, path: Path
) -> dict[str, Any]:
    if version > len(migrations) + 1:
        raise InputError(f"'{path}' was saved by a newer Orlop. Upgrade to open it.")
    for migrate in migrations[version - 1 :]:
        data = migrate(data)
    return data


def _restore(data: dict[str, Any], registry: Registry, path: Path, trace: bool) -> Save:
    ruleset = registry.ruleset(data["ruleset"]["id"])
    setup = _setup(data, registry, ruleset, trace)
    saved = data["snapshot"]
    state = _migrated(saved["board"], data["ruleset"]["version"], ruleset.migrations, path)
    board = attach(from_json(state, ruleset.vocabulary.board), setup.opening)
    if board.phase not in setup.rulebook.steps:
        raise KeyError(board.phase)
    log = from_json(data["log"], list[Entry])
    counts = dict[str, int]
    snapshot = Snapshot(
        board,
        immutable(saved["secrets"]),
        from_json(saved["drawn"], counts),
        from_json(saved["answered"], counts),
        len(log),
    )
    answers = {side: [Answer(**each) for each in data["decisions"][side]] for side in board.sides}
    record = Record(answers, log, from_json(data["players_drawn"], counts))
    players = from_json(data["players"], dict[str, str])
    return Save(setup, int(data["seed"]), tuple(data["real_dice"]), players, snapshot, record)


def _setup(data: dict[str, Any], registry: Registry, ruleset: Ruleset, trace: bool) -> Setup:
    library, rules = restore_rules(data, registry, ruleset)
    settings = default_settings(library, rules)
    for owner, values in settings.items():
        values |= {name: value for name, value in data["params"][owner].items() if name in values}
    left_out = {(owner, name): rule for owner, name, rule in data["left_out"]}
    source = Source(**data["scenario"])
    selection = Selection(rules, settings, data["switched_off"], left_out=left_out)
    setup = assemble(source, parse_document(source), library, selection, trace)
    setup.opening.in_campaign = bool(data["in_campaign"])
    return setup
