"""The save file: versioned JSON that stands alone."""

import copy
import hashlib
import json
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from attrs import frozen

from orlop import views
from orlop.decisions import Answer
from orlop.dice import Tape
from orlop.documents import Scalar, parse_document
from orlop.editions import FIRST_EDITION, LATEST_EDITION
from orlop.errors import InputError, OrlopError, Source, refusing
from orlop.files import decode, read_bytes, write_atomically
from orlop.library import Library
from orlop.log import Entry
from orlop.plain_data import from_json, immutable, to_json
from orlop.records import Correction, Record, Snapshot, Table, attach
from orlop.registry import Registry
from orlop.rule import Rule
from orlop.ruleset import Ruleset
from orlop.running import run, try_out
from orlop.save_checks import BOARD, check_play
from orlop.scenario import Setup, assemble
from orlop.selection import Selection, default_settings
from orlop.standing_orders import StandingOrder
from orlop.stored_data import BadValue, check
from orlop.tracing import Spy, traced
from orlop.umpire import Umpire

Migrations = Sequence[Callable[[dict[str, Any]], dict[str, Any]]]

FORMAT = "orlop-save"
MIGRATIONS: Migrations = ()
"""Each takes a save one version on. The first version is 1."""
VERSION = len(MIGRATIONS) + 1
LARGEST_SAVE = 50_000_000


@frozen
class Save:
    setup: Setup
    seed: int
    real_dice: tuple[str, ...]
    players: dict[str, str]
    snapshot: Snapshot
    record: Record
    tape: dict[str, list[int]] | None
    standing: dict[str, tuple[StandingOrder, ...]]


def write_json(path: Path, data: dict[str, Any]) -> None:
    write_atomically(path, as_text(data))


def as_text(data: dict[str, Any]) -> str:
    """JSON, with a checksum that shows if it has been edited."""
    text = _compact(data | {"checksum": _checksum(json.loads(_compact(data)))}) + "\n"
    if len(encoded := text.encode(errors="backslashreplace")) > LARGEST_SAVE:
        raise InputError(
            f"This cannot be saved: it would take {len(encoded):,} bytes, and Orlop opens at most "
            f"{LARGEST_SAVE:,}.{_longest_talker(data)}"
        )
    return encoded.decode()  # Half a surrogate pair is now a JSON escape.


def _longest_talker(data: dict[str, Any]) -> str:
    written: Counter[str] = Counter()
    for entry in data.get("log", ()):
        written[entry["rule"]] += len(entry["text"])
    rule = max(written, key=written.__getitem__, default=None)
    return f" Most of its log was written by the rule '{rule}'." if rule else ""


def _compact(data: dict[str, Any]) -> str:
    return json.dumps(data, ensure_ascii=False, separators=(",", ":"))


def _checksum(data: dict[str, Any]) -> str:
    """The order of keys counts, as that of the units does in play."""
    return hashlib.sha256(json.dumps(data).encode()).hexdigest()


def dump(setup: Setup, umpire: Umpire) -> dict[str, Any]:
    return {"format": FORMAT, "version": VERSION, **dump_setup(setup), **dump_play(umpire)}


def dump_setup(setup: Setup) -> dict[str, Any]:
    """A scenario and its rules, with the text of every file that they came from."""
    rulebook = setup.rulebook
    return {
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
        "edition": rulebook.edition,
    }


def dump_play(umpire: Umpire) -> dict[str, Any]:
    snapshot, table = umpire.snapshot, umpire.table
    return {
        "seed": table.seed,
        "real_dice": table.real_dice,
        "tape": table.tape and table.tape.faces,
        "players": {side: player.id for side, player in table.players.items()},
        "standing_orders": to_json(dict(table.standing)),
        "players_drawn": umpire.whims.drawn,
        "decisions": to_json(umpire.answers),
        "corrections": to_json(umpire.corrections),
        "log": to_json(umpire.log[: snapshot.logged]),
        "snapshot": {
            "step": snapshot.step,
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
    return from_text(text_in(path), str(path), registry, traced if trace else None)


def from_text(text: str, name: str, registry: Registry, spy: Spy | None = None) -> Save:
    with opened(text, name, FORMAT, "a saved game", MIGRATIONS) as data:
        setup = restore_setup(data, registry, spy)
        if "checksum" in data:
            return _tried(restore_play(data, setup, name))
        save = _tried(_checked(data, setup, name))
        with suppress(OrlopError):  # A rule's own fault is for play to report.
            try_out(save.snapshot, rounds=2)
        return save


def restore(data: dict[str, Any], registry: Registry, name: str) -> Save:
    """A save that was kept inside something else, which `name` is for messages."""
    with blaming(name):
        data = migrated(data, data["version"], MIGRATIONS, name)
        return _tried(_checked(data, restore_setup(data, registry), name))


def _checked(data: dict[str, Any], setup: Setup, name: str) -> Save:
    check_play(data, _board_in(data, setup, name), setup)
    save = restore_play(data, setup, name)
    try:
        # An older Orlop let corrections through that the ruleset would now refuse.
        if not save.record.corrections:
            setup.rulebook.ruleset.check(Umpire(save.snapshot, save.record, Table(0, {})).board)
    except InputError as error:
        raise BadValue(BOARD, error.message) from None
    return save


def _tried(save: Save) -> Save:
    """A position that cannot be played on from, or shown, is best blamed on its file now."""
    tape = None if save.tape is None else Tape(None, save.tape)
    umpire = Umpire(save.snapshot, save.record, Table(save.seed, {}, save.real_dice, tape=tape))
    pending = run(umpire)
    for side in (None, *(decision.side for decision in pending)):
        views.view(save.setup, umpire, side, [each for each in pending if each.side == side], 0)
    return save


def text_in(path: Path) -> str:
    return decode(read_bytes(path, LARGEST_SAVE), str(path))


@contextmanager
def opened(
    text: str, name: str, format: str, what: str, migrations: Migrations
) -> Iterator[dict[str, Any]]:
    """A file's data, brought up to date. If the block cannot use it, the file is to blame."""
    try:
        data = json.loads(text)
    except (ValueError, RecursionError):
        raise InputError(f"'{name}' is not {what}, or has been cut short.") from None
    if not isinstance(data, dict) or data.get("format") != format:
        raise InputError(f"'{name}' is not {what}.")
    with blaming(name, text):
        claimed, version = data.pop("checksum", None), data["version"]
        if version <= len(migrations) + 1 and claimed not in (None, _checksum(data)):
            raise InputError(
                f"'{name}' has been edited or damaged since it was saved. To try it anyway, "
                "delete its 'checksum'."
            )
        yield migrated(data, version, migrations, name) | ({"checksum": claimed} if claimed else {})


@contextmanager
def blaming(name: str, text: str | None = None) -> Iterator[None]:
    """For a block that fails only if a file is at fault. With its text, the fault is located."""
    refusal = f"'{name}' is damaged or has been edited, and cannot be opened."
    with refusing(refusal):
        try:
            yield
        except BadValue as fault:
            where = fault.locate(Source(name, text)) if text else None
            raise InputError(f"{refusal} {fault}", where) from None


def _text_of(source: Source) -> dict[str, str]:
    return {"name": source.name, "text": source.text, "suffix": source.suffix}


def migrated(
    data: dict[str, Any], version: int, migrations: Migrations, name: str
) -> dict[str, Any]:
    if version > len(migrations) + 1:
        raise InputError(f"'{name}' was saved by a newer Orlop. Upgrade to open it.")
    for migrate in migrations[version - 1 :]:
        data = migrate(data)
    return data


def _board_in(data: dict[str, Any], setup: Setup, name: str) -> dict[str, Any]:
    board, version = copy.deepcopy(data["snapshot"]["board"]), data["ruleset"]["version"]
    return migrated(board, version, setup.rulebook.ruleset.migrations, name)


def restore_play(data: dict[str, Any], setup: Setup, name: str) -> Save:
    ruleset = setup.rulebook.ruleset
    saved = data["snapshot"]
    board = attach(from_json(_board_in(data, setup, name), ruleset.vocabulary.board), setup.opening)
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
        int(saved["step"]),
    )
    answers = {side: [Answer(**each) for each in data["decisions"][side]] for side in board.sides}
    corrections = from_json(data["corrections"], tuple[Correction, ...])
    record = Record(answers, log, from_json(data["players_drawn"], counts), corrections)
    players = from_json(data["players"], dict[str, str])
    tape = None if data["tape"] is None else from_json(data["tape"], dict[str, list[int]])
    standing = {
        side: tuple(StandingOrder(**each) for each in orders)
        for side, orders in data["standing_orders"].items()
    }
    seed, real_dice = int(data["seed"]), tuple(data["real_dice"])
    return Save(setup, seed, real_dice, players, snapshot, record, tape, standing)


def restore_setup(data: dict[str, Any], registry: Registry, spy: Spy | None = None) -> Setup:
    ruleset = registry.ruleset(data["ruleset"]["id"])
    library, rules = restore_rules(data, registry, ruleset)
    settings = default_settings(library, rules)
    for owner, values in settings.items():
        for name in values.keys() & data["params"][owner].keys():
            check(data["params"][owner][name], type(values[name]), ("params", owner, name))
            values[name] = from_json(data["params"][owner][name], type(values[name]))
    left_out = {(owner, name): rule for owner, name, rule in data["left_out"]}
    source = Source(**data["scenario"])
    edition = data.get("edition", FIRST_EDITION)
    if edition > LATEST_EDITION:
        raise InputError("This game was begun in a newer Orlop. Upgrade to open it.")
    selection = Selection(rules, settings, data["switched_off"], (), left_out, edition)
    setup = assemble(source, parse_document(source), library, selection, spy)
    setup.opening.in_campaign = bool(data["in_campaign"])
    return setup
