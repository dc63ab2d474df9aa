"""A save that goes on under other rules than it was made with."""

import json
from collections.abc import Iterable, Mapping
from contextlib import suppress

from attrs import evolve

from orlop._base import InputError, Location, OrlopError, Scalar, listing, parse_document, refusing
from orlop._engine import (
    Correction,
    PlayMode,
    RuleChange,
    Umpire,
    apply_rule_change,
    try_out,
    view_of,
)
from orlop._formats.edited_saves import check_play
from orlop._formats.json_checks import BadValue
from orlop._formats.saves import Save, dump_play, dump_setup, restore_rules
from orlop._formats.scenario import File, Setup, assemble, read_heading, rule_names
from orlop._model import in_words
from orlop._rules import (
    BASIC,
    ComposedRulebook,
    Library,
    PartWatcher,
    Preset,
    Request,
    Rule,
    names_a_file,
    rulebook_of,
    select,
)

_REFUSAL = "The game cannot go on under these rules, as it still needs something that they lack."


def revised(
    save: Save,
    rules: Iterable[File],
    without: Iterable[str],
    watcher: PartWatcher | None,
    params: Mapping[str, object] | None = None,
    by_title: bool = False,
) -> Save:
    """The save with these rules on or off, from the start of the step that it is at.

    The log calls the rules by their ids, or `by_title`.
    """
    old, new = save.setup, _setup_with(save, rules, without, params or {}, watcher)
    if not (changes := _differences(old.rulebook, new.rulebook, by_title)):
        return save
    if save.snapshot.board.result:
        raise InputError("The game is over, so its rules cannot change.")
    text = f"From here on, {listing(changes)}."
    change = RuleChange(
        save.snapshot.step, None, "rules", text, old.opening, new.opening, dump_setup(old)
    )
    record = evolve(save.record, corrections=(*save.record.corrections, change))
    umpire = Umpire(save.snapshot, record, PlayMode(save.seed, {}))
    with refusing(_REFUSAL):
        apply_rule_change(umpire, change)
        umpire.take_snapshot()
        _check(umpire, new)
    new = evolve(new, notices=(*new.notices, text))
    return evolve(save, setup=new, snapshot=umpire.snapshot, record=umpire.record())


def rules_on_offer(setup: Setup, corrections: Iterable[Correction]) -> dict[str, Rule]:
    """By id, the rules that a game can switch on: those installed, and any that it has had."""
    book = setup.rulebook
    library = Library(setup.registry, book.ruleset, book.figures, book.edition)
    read_heading(setup.registry, parse_document(setup.source))[1].request(library)
    earlier = [rulebook_of(each.before) for each in corrections if isinstance(each, RuleChange)]
    had = [rule for each in (*earlier, book) for rule in each.in_force]
    return {rule.id: rule for rule in (*library.rules, *had)}


def _setup_with(
    save: Save,
    rules: Iterable[File],
    without: Iterable[str],
    params: Mapping[str, object],
    watcher: PartWatcher | None,
) -> Setup:
    old, book = save.setup, save.setup.rulebook
    library, _ = restore_rules(dump_setup(old), old.registry, book.ruleset, book.edition)
    wanted = Request.of(rule_names(library, rules), without, params)
    on_offer = rules_on_offer(old, save.record.corrections)
    for id in {name.text for name in wanted.rules} & on_offer.keys():
        library.known.setdefault(id, on_offer[id])
    for name in wanted.rules:
        if names_a_file(name.text):
            library.open(name)
    library.notices.clear()  # The save's own rules are not "installed", as they would say.
    selection = select(library, [_as_it_was(old, library), wanted])
    absent = book.known_names.absent.items()
    left_out = {name: rule for name, rule in absent if rule in selection.switched_off}
    selection = evolve(selection, left_out=left_out)
    new = assemble(
        old.registry, old.source, parse_document(old.source), library, selection, watcher
    )
    new.opening.in_campaign = old.opening.in_campaign
    return evolve(new, notices=tuple(selection.notices))


def _as_it_was(old: Setup, library: Library) -> Request:
    """The game's rules and settings. A mended rule's new default beats its old default."""
    book, where = old.rulebook, Location(old.source, 1)
    in_force = {rule.id: rule for rule in book.in_force}
    basic = library.known.get(BASIC)
    since_added = [each.text for each in basic.rules] if isinstance(basic, Preset) else []
    off = [id for id in (*book.switched_off, *since_added) if id in library.known]
    settings = {book.ruleset.id: dict(book.settings[book.ruleset.id])}
    for id, rule in in_force.items():
        now = library.known[id]
        defaults = {param.name: param.default for param in rule.params}
        settings[id] = {
            param.name: value
            for param in (now.params if isinstance(now, Rule) else ())
            if (value := book.settings[id].get(param.name)) is not None
            and (now.source == rule.source or value != defaults[param.name])  # type: ignore[union-attr]
        }
    return Request(
        [Scalar(id) for id in in_force],
        [Scalar(id) for id in off if id not in in_force],
        [
            (Scalar(f"{id}.{name}", where), Scalar(str(value)))
            for id, values in settings.items()
            for name, value in values.items()
        ],
    )


def _differences(old: ComposedRulebook, new: ComposedRulebook, by_title: bool) -> list[str]:
    before, after = (
        {rule.id: rule.source and rule.source.text for rule in each.in_force} for each in (old, new)
    )
    titles = {rule.id: rule.title for rule in (*old.in_force, *new.in_force) if by_title}
    changes = []
    if old.settings[game := old.ruleset.id] != new.settings[game]:
        changes.append(f"the game has {_figures(old.settings[game], new.settings[game])}")
    for id in sorted(before | after):
        rule = f"the rule \u201c{titles[id]}\u201d" if titles.get(id) else f"the rule '{id}'"
        if id not in before or id not in after:
            changes.append(f"{rule} is {'on' if id in after else 'off'}")
        elif before[id] != after[id]:
            changes.append(f"{rule} has a new text")
        elif old.settings[id] != new.settings[id]:
            changes.append(f"{rule} has {_figures(old.settings[id], new.settings[id])}")
    return changes


def _figures(old: Mapping[str, object], new: Mapping[str, object]) -> str:
    changed = [
        f"{name.replace('_', ' ')} {in_words(value)}"
        for name, value in new.items()
        if old.get(name) != value
    ]
    return f"new settings ({', '.join(changed)})"


def _check(umpire: Umpire, setup: Setup) -> None:
    """Refuse a position that the new rules cannot hold, such as one with an entry that has gone."""
    data = json.loads(json.dumps(dump_play(umpire)))
    try:
        check_play(data | {"log": []}, data["snapshot"]["board"], setup)
    except BadValue as fault:
        holder = next((each for each in fault.path if each in umpire.board.units), None)
        message = str(fault).partition(": ")[2]
        raise InputError(f"{_REFUSAL} {f'{holder}: ' if holder else ''}{message}") from None
    with suppress(OrlopError):  # A rule's own fault is for play to report.
        for side in umpire.board.sides:
            view_of(umpire, side, (), len(umpire.log))
        try_out(umpire.snapshot, setup.adviser, rounds=2)
