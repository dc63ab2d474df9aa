"""Turning one step of a game that was played into a case that passes."""

from collections import deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from textwrap import indent

from attrs import evolve, frozen

from orlop._base import LATEST_EDITION, InputError, JsonObject, Source, parse_document
from orlop._engine import Record, RuleChange, Snapshot, Umpire, from_the_start, run, take_step
from orlop._formats.cases.examples import leave_out_rules
from orlop._formats.cases.expectations import stated_facts
from orlop._formats.cases.positions import position_of
from orlop._formats.cases.runner import cases_in, prepare_case, run_case
from orlop._formats.cases.writing import case_lines
from orlop._formats.generation import plain_data
from orlop._formats.saves import restore_setup
from orlop._formats.scenario import Setup, find_scenario, prepare
from orlop._formats.standalone import standalone_text
from orlop._model import GAME_DICE, Board, Entry, Unit, json_ready
from orlop._rules import Rule, rulebook_of

_MOST_LINES_EXPECTED = 20
_NONE_OF: JsonObject = {"rules": [], "without": [], "params": {}, "tables": []}


@frozen
class PlayedStep:
    before: Snapshot
    said: Sequence[Entry]


def steps_played(setup: Setup, now: Umpire, most: int) -> list[PlayedStep]:
    """The last few steps that ended and wrote to the log, the latest first."""
    record = Record(dict(now.answers), corrections=now.corrections)
    umpire = from_the_start(setup.opening, record, evolve(now.mode, players={}, standing={}))
    steps = deque[PlayedStep](maxlen=most)
    before = umpire.snapshot

    def keep() -> None:
        nonlocal before
        # Each change by hand has a line, which belongs to no step.
        by_hand = sum(each.step == umpire.step for each in now.corrections)
        if said := umpire.log[before.logged : len(umpire.log) - by_hand]:
            steps.appendleft(PlayedStep(before, said))
        before = umpire.snapshot
        if umpire.step >= now.step:
            raise _CaughtUp

    with suppress(_CaughtUp):
        if now.step:
            run(umpire, keep)
    return list(steps)


class _CaughtUp(BaseException):
    """Stops a replay short of the step that is under way, in which a rule may be at fault."""


def case_of(setup: Setup, now: Umpire, before: Snapshot, name: str) -> str:
    """A case file for the step that began at `before`. It holds every side's secrets."""
    setup = _as_it_was(setup, now, before.step)
    case = {"name": name, **_scenario_keys(setup)}
    [opening] = cases_in(_file(setup, case), setup.registry)
    umpire = _Recorder(before, now)
    facts = dict(_facts(umpire.board))
    take_step(umpire)
    script = {
        "from_position": position_of(before, prepare_case(opening, setup.registry)),
        "orders": umpire.orders(),
        "dice": umpire.thrown(),
        "expect": _expected(umpire, facts),
    }
    file = _file(setup, case | {key: part for key, part in script.items() if part})
    [whole] = cases_in(file, setup.registry)
    for fault in run_case(whole, setup.registry).faults:
        raise InputError(f"This step cannot be written as a case that passes. {fault.message}")
    return file.text


def _as_it_was(setup: Setup, now: Umpire, step: int) -> Setup:
    for change in now.corrections:
        if isinstance(change, RuleChange) and change.step > step:
            return restore_setup(change.stored, setup.registry)
    return setup


def _file(setup: Setup, case: JsonObject) -> Source:
    body = indent("\n".join(case_lines(case)), "    ").lstrip()
    return Source(
        "example.cases.yaml", f"ruleset: {setup.rulebook.ruleset.id}\ncases:\n  - {body}\n"
    )


def _scenario_keys(setup: Setup) -> JsonObject:
    """A bundled scenario is named, with whatever has changed. Any other is written out."""
    keys = _written_out(setup)
    if setup.rulebook.edition != LATEST_EDITION:
        keys["orlop_edition"] = setup.rulebook.edition
    id, registry = setup.source.name.removesuffix(".yaml"), setup.registry
    if id not in registry.scenarios() or find_scenario(registry, id).text != setup.source.text:
        return {key: value for key, value in keys.items() if key not in ("ruleset", "about")}
    usual, own = _written_out(prepare(id, registry=registry)), parse_document(setup.source)
    if keys == usual:
        return {"scenario": id}
    # The scenario's own choice of rules may be by preset, so all of it is overridden or none.
    emptied = {key: empty for key, empty in _NONE_OF.items() if own.get(key)}
    changed = {key: each for key, each in keys.items() if key in _NONE_OF or usual.get(key) != each}
    return {"scenario": id} | emptied | changed


def _written_out(setup: Setup) -> JsonObject:
    keys: JsonObject = plain_data(parse_document(Source("scenario.yaml", standalone_text(setup))))
    # A saved game has its own copy of each rule, which need not be shown if it is the same.
    installed = setup.registry.rules(setup.rulebook.ruleset)
    same = {
        rule.id
        for rule in setup.rulebook.in_force
        if rule.source and isinstance(other := installed.get(rule.id), Rule) and other.source
        if other.source.text == rule.source.text
    }
    leave_out_rules(same, keys)
    return keys | ({"rules": sorted({*keys.get("rules", ()), *same})} if same else {})


class _Recorder(Umpire):
    """Plays a step again, and notes the faces that came up, whoever rolled them."""

    def __init__(self, before: Snapshot, now: Umpire) -> None:
        super().__init__(
            before, now.record(), evolve(now.mode, players={}, standing={}, rules=None)
        )
        self._faces: dict[tuple[str, str], list[int]] = {}

    def roll(self, unit: Unit | None, purpose: str, sides: int = 6, count: int = 1) -> list[int]:
        faces = super().roll(unit, purpose, sides, count)
        self._stream(unit, purpose).extend(faces)
        return faces

    def draw(
        self,
        who: Unit | str | None,
        purpose: str,
        among: int,
        name: Callable[[int], str],
        thing: str,
    ) -> int:
        stream = self._stream(who if isinstance(who, Unit) else None, purpose)
        before = len(stream)  # The draw may or may not be noted on its way.
        stream[before:] = [super().draw(who, purpose, among, name, thing)]
        return stream[-1]

    def draw_lot(self, purpose: str, among: int) -> int:
        self._stream(None, purpose).append(number := super().draw_lot(purpose, among))
        return number

    def _stream(self, unit: Unit | None, purpose: str) -> list[int]:
        return self._faces.setdefault((unit.id if unit else GAME_DICE, purpose), [])

    def thrown(self) -> JsonObject:
        dice: JsonObject = {}
        for (owner, purpose), faces in self._faces.items():
            if faces:
                dice.setdefault(owner, {})[purpose] = faces
        return dice

    def orders(self) -> JsonObject:
        orders: JsonObject = {}
        for side, answers in self.answers.items():
            for answer in answers[self.snapshot.answered.get(side, 0) : self.answered[side]]:
                if answer.kind != "die":
                    kinds = orders.setdefault(answer.unit or side, {})
                    kinds.setdefault(answer.kind, []).append(json_ready(answer.choice))
        return orders


def _facts(board: Board) -> Iterator[tuple[tuple[str, ...], object]]:
    """Each fact, after the keys that lead to it in an `expect`."""
    units = f"{rulebook_of(board).vocabulary.unit.name}s"
    owners: dict[tuple[str, ...], Board | Unit | str] = {(): board}
    owners |= {("sides", side): side for side in board.sides}
    owners |= {(units, id): unit for id, unit in board.units.items()}
    for path, owner in owners.items():
        yield from (((*path, name), value) for name, value in stated_facts(board, owner).items())


def _expected(after: _Recorder, before: dict[tuple[str, ...], object]) -> JsonObject:
    """Whatever the step changed, and what it said."""
    expect: JsonObject = {}
    for path, value in _facts(after.board):
        if path != ("phase",) and before.get(path) != value:
            within = expect
            for key in path[:-1]:
                within = within.setdefault(key, {})
            within[path[-1]] = value
    said = dict.fromkeys(entry.text.strip() for entry in after.log[after.snapshot.logged :])
    return expect | {"log": list(said)[:_MOST_LINES_EXPECTED]}
