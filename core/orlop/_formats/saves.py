"""The save file: versioned JSON that stands alone."""

import copy
from collections.abc import Callable, Sequence
from contextlib import suppress
from itertools import pairwise
from pathlib import Path

from attrs import frozen

from orlop._base import (
    FIRST_EDITION,
    LATEST_EDITION,
    InputError,
    JsonObject,
    OrlopError,
    Scalar,
    Source,
    parse_document,
)
from orlop._engine import (
    Correction,
    Experience,
    MissedChoice,
    PlayMode,
    Record,
    RuleChange,
    Snapshot,
    StandingOrder,
    Umpire,
    run,
    steps_of,
    traced,
    try_out,
    view_of,
)
from orlop._formats.edited_saves import BOARD, check_play
from orlop._formats.json_checks import BadValue, check_data
from orlop._formats.scenario import Setup, assemble
from orlop._formats.versioned_json import (
    Migrations,
    blaming_file,
    migrated,
    read_stored_text,
    stored_data_in,
)
from orlop._model import Answer, Entry, SuppliedRolls, attach, from_json, immutable, to_json
from orlop._registry import Registry
from orlop._rules import Library, PartWatcher, Rule, Ruleset, Selection, default_settings

SAVE_FORMAT = "orlop-save"
SAVE_MIGRATIONS: Migrations = ()
"""Each takes a save one version on. The first version is 1."""
SAVE_VERSION = len(SAVE_MIGRATIONS) + 1


@frozen
class Save:
    """A saved game that has been read, and is ready to carry on."""

    setup: Setup
    seed: int
    real_dice: tuple[str, ...]
    players: dict[str, str]
    snapshot: Snapshot
    record: Record
    supplied_rolls: dict[str, list[int]] | None
    standing: dict[str, tuple[StandingOrder, ...]]


def dump_game(setup: Setup, umpire: Umpire) -> JsonObject:
    return {
        "format": SAVE_FORMAT,
        "version": SAVE_VERSION,
        **dump_setup(setup),
        **dump_play(umpire),
    }


def dump_setup(setup: Setup) -> JsonObject:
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
            for name, rule in rulebook.known_names.absent.items()
            if rule in rulebook.switched_off
        ],
        "params": rulebook.settings,
        "edition": rulebook.edition,
    }


def dump_play(umpire: Umpire) -> JsonObject:
    snapshot, mode = umpire.snapshot, umpire.mode
    return {
        "seed": mode.seed,
        "real_dice": mode.real_dice,
        "tape": mode.supplied_rolls and mode.supplied_rolls.faces,
        "players": {side: player.id for side, player in mode.players.items()},
        "standing_orders": to_json(dict(mode.standing)),
        **({"missed_choices": to_json(umpire.missed_choices)} if umpire.missed_choices else {}),
        "players_drawn": umpire.player_dice.drawn,
        **({"experience": to_json(umpire.experience)} if umpire.experience else {}),
        "decisions": to_json(umpire.answers),
        **_dump_corrections(umpire.corrections),
        "log": to_json(umpire.log[: snapshot.logged]),
        "snapshot": {
            "step": snapshot.step,
            "board": to_json(snapshot.board),
            "secrets": snapshot.secrets,
            "drawn": snapshot.drawn,
            "answered": snapshot.answered,
        },
    }


def _dump_corrections(corrections: Sequence[Correction]) -> JsonObject:
    """A change of rules is kept apart, with its place among the corrections and the old rules."""
    changes = [
        {"place": place, "step": each.step, "text": each.text, "before": each.stored}
        for place, each in enumerate(corrections)
        if isinstance(each, RuleChange)
    ]
    plain = [each for each in corrections if not isinstance(each, RuleChange)]
    return {"corrections": to_json(plain), **({"rule_changes": changes} if changes else {})}


def _restore_corrections(data: JsonObject, setup: Setup) -> tuple[Correction, ...]:
    corrections: list[Correction] = from_json(data["corrections"], list[Correction])
    changes = data.get("rule_changes", [])
    openings = [restore_setup(each["before"], setup.registry).opening for each in changes]
    for each, (old, new) in zip(changes, pairwise([*openings, setup.opening]), strict=True):
        change = RuleChange(
            int(each["step"]), None, "rules", each["text"], old, new, each["before"]
        )
        corrections.insert(each["place"], change)
    return tuple(corrections)


def dump_rules(rules: Sequence[Rule], figures: Source | None) -> JsonObject:
    """Rules by id, each with the place of its file's text in a list. One in Python has none."""
    sources = list(dict.fromkeys(rule.source for rule in rules if rule.source))
    return {
        "rules": {rule.id: sources.index(rule.source) if rule.source else None for rule in rules},
        "rule_files": [_text_of(source) for source in sources],
        "tables": figures and _text_of(figures),
    }


def restore_rules(
    data: JsonObject, registry: Registry, ruleset: Ruleset, edition: int
) -> tuple[Library, list[Rule]]:
    if edition > LATEST_EDITION:
        raise InputError("This game was begun in a newer Orlop. Upgrade to open it.")
    library = Library(
        registry, ruleset, Source(**data["tables"]) if data["tables"] else None, edition
    )
    files = [registry.load_rules(Source(**file)) for file in data["rule_files"]]
    # A rule may mention others that were off, and whose files are not in the save.
    library.allows_missing_rules = True
    for id, file in data["rules"].items():
        if file is not None:
            ours = files[file].contents_for(*ruleset.answers_to)
            library.known[id] = next(each for each in (*ours, *files[file].rules) if each.id == id)
    found = (library.find(Scalar(id)) for id in data["rules"])
    return library, [rule for rule in found if isinstance(rule, Rule)]


Revision = Callable[[Save, PartWatcher | None], Save]
"""Changes a save before it is played, which a faulty rule in it may not allow."""


def read_save(
    path: Path, registry: Registry, trace: bool = False, revise: Revision | None = None
) -> Save:
    watcher = traced if trace else None
    return save_from_text(read_stored_text(path), str(path), registry, watcher, revise)


def save_from_text(
    text: str,
    name: str,
    registry: Registry,
    watcher: PartWatcher | None = None,
    revise: Revision | None = None,
) -> Save:
    with stored_data_in(text, name, SAVE_FORMAT, "a saved game", SAVE_MIGRATIONS) as data:
        setup = restore_setup(data, registry, watcher)
        save = (restore_play if "checksum" in data else _checked)(data, setup, name)
        save = _checked_by_playing(revise(save, watcher) if revise else save)
        if "checksum" not in data:
            with suppress(OrlopError):  # A rule's own fault is for play to report.
                try_out(save.snapshot, setup.adviser, rounds=2)
        return save


def restore_save(data: JsonObject, registry: Registry, name: str) -> Save:
    """Read a save that was kept inside another file. Messages call it `name`."""
    with blaming_file(name):
        data = migrated(data, data["version"], SAVE_MIGRATIONS, name)
        return _checked_by_playing(_checked(data, restore_setup(data, registry), name))


def _checked(data: JsonObject, setup: Setup, name: str) -> Save:
    check_play(data, _board_in(data, setup, name), setup)
    save = restore_play(data, setup, name)
    try:
        # An older Orlop let corrections through that the ruleset would now refuse.
        if not save.record.corrections:
            setup.rulebook.ruleset.check(Umpire(save.snapshot, save.record, PlayMode(0, {})).board)
    except InputError as error:
        raise BadValue(BOARD, error.message) from None
    return save


def _checked_by_playing(save: Save) -> Save:
    """Play on and draw the views once, so that a damaged save fails now and not later."""
    supplied_rolls = (
        None if save.supplied_rolls is None else SuppliedRolls(None, save.supplied_rolls)
    )
    umpire = Umpire(
        save.snapshot,
        save.record,
        PlayMode(save.seed, {}, save.real_dice, supplied_rolls=supplied_rolls),
    )
    pending = run(umpire)
    for side in (None, *(decision.side for decision in pending)):
        view_of(umpire, side, [each for each in pending if each.side == side], 0)
    return save


def _text_of(source: Source) -> dict[str, str]:
    return {"name": source.name, "text": source.text, "suffix": source.suffix}


def _board_in(data: JsonObject, setup: Setup, name: str) -> JsonObject:
    board, version = copy.deepcopy(data["snapshot"]["board"]), data["ruleset"]["version"]
    return migrated(board, version, setup.rulebook.ruleset.migrations, name)


def restore_play(data: JsonObject, setup: Setup, name: str) -> Save:
    ruleset = setup.rulebook.ruleset
    saved = data["snapshot"]
    board = attach(from_json(_board_in(data, setup, name), ruleset.vocabulary.board), setup.opening)
    if board.phase not in setup.rulebook.derive(steps_of):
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
    corrections = _restore_corrections(data, setup)
    missed = tuple(
        MissedChoice(each["side"], StandingOrder(**each["order"]), each["kind"], each["choice"])
        for each in data.get("missed_choices", ())
    )
    drawn = from_json(data["players_drawn"], counts)
    experience = from_json(data.get("experience", {}), dict[str, Experience])
    record = Record(answers, log, drawn, corrections, missed, experience)
    players = from_json(data["players"], dict[str, str])
    supplied_rolls = None if data["tape"] is None else from_json(data["tape"], dict[str, list[int]])
    standing = {
        side: tuple(StandingOrder(**each) for each in orders)
        for side, orders in data["standing_orders"].items()
    }
    seed, real_dice = int(data["seed"]), tuple(data["real_dice"])
    return Save(setup, seed, real_dice, players, snapshot, record, supplied_rolls, standing)


def restore_setup(
    data: JsonObject, registry: Registry, watcher: PartWatcher | None = None
) -> Setup:
    ruleset = registry.ruleset(data["ruleset"]["id"])
    library, rules = restore_rules(data, registry, ruleset, data.get("edition", FIRST_EDITION))
    settings = default_settings(library, rules)
    for owner, values in settings.items():
        for name in values.keys() & data["params"][owner].keys():
            check_data(data["params"][owner][name], type(values[name]), ("params", owner, name))
            values[name] = from_json(data["params"][owner][name], type(values[name]))
    left_out = {(owner, name): rule for owner, name, rule in data["left_out"]}
    source = Source(**data["scenario"])
    selection = Selection(rules, settings, data["switched_off"], left_out=left_out)
    setup = assemble(registry, source, parse_document(source), library, selection, watcher)
    setup.opening.in_campaign = bool(data["in_campaign"])
    return setup
