"""Reading cases from a file, and playing each one."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from pathlib import Path

import attrs
from attrs import Factory, frozen

from orlop._base import (
    LONGEST_GAME,
    InputError,
    Items,
    Node,
    OrlopError,
    Pairs,
    Scalar,
    Source,
    as_pairs,
    parse_document,
    read_source,
    spelt,
    suggest,
)
from orlop._engine import (
    Firing,
    HandlerUses,
    PlayMode,
    Record,
    Snapshot,
    Umpire,
    WatchedHandler,
    close_round,
    conclude,
    take_step,
    traced,
)
from orlop._formats.cases.expectations import differences
from orlop._formats.cases.hints import hint_for
from orlop._formats.cases.positions import read_position
from orlop._formats.cases.rounds import RoundScript, read_rounds
from orlop._formats.cases.script import Mismatch, NotRefused, Refused, ScriptedDice, ScriptedOrders
from orlop._formats.cases.staging import Staged, family_of, staged_in_each_game
from orlop._formats.scenario import Setup, assemble, read_heading
from orlop._model import GAME_START, ROUND_END, ROUND_START, SET_UP, RecordOf, Unread
from orlop._players import Player
from orlop._registry import Registry
from orlop._rules import (
    RULES_SUFFIX,
    Library,
    Reader,
    Request,
    Rule,
    RuleFile,
    Staging,
    UnknownKey,
    blaming_rules,
    joined_figures,
    select,
)


@frozen
class Case:
    name: str
    source: Source
    document: Pairs
    rule_file: RuleFile | None = None
    """The file that this is an example in, whose rules are on."""
    staged: Staged | None = None
    """For a case that was written for a family: how one of its games plays it."""


@frozen
class Outcome:
    name: str
    faults: list[OrlopError]
    firings: list[Firing] = Factory(list)
    applied: dict[WatchedHandler, bool] = Factory(dict)
    """The handlers of the rules that the case is about, and whether each did anything."""
    hint: str = ""
    """For a game that went otherwise than its case says, the handlers that may be why."""

    @property
    def ok(self) -> bool:
        return not self.faults

    @property
    def message(self) -> str:
        return "\n".join(filter(None, [*map(str, self.faults), self.hint]))


@frozen
class _CaseKeys:
    """The keys that a case has beyond a scenario's."""

    name: str
    expect: Unread = Pairs(())
    phases: tuple[Unread, ...] | None = None
    rounds: int | None = None
    orders: Unread = Pairs(())
    dice: Unread = Pairs(())
    by_round: Unread = Pairs(())
    from_position: Unread = None


_CASE_KEYS = tuple(attrs.fields_dict(_CaseKeys))


def read_cases(path: Path, registry: Registry) -> list[Case]:
    """The cases in a case file, or the examples in a rule file."""
    return cases_in(read_source(path), registry)


def cases_in(source: Source, registry: Registry) -> list[Case]:
    if source.name.lower().endswith(RULES_SUFFIX):
        file = registry.load_rules(source)
        return [case for each in file.examples for case in _cases(source, each, registry, file)]
    document = parse_document(source)
    keys = ["ruleset", "defaults", "cases"]
    for key, _ in document.without(*keys).pairs:
        hint = suggest(key.text, keys)
        raise InputError(f"A case file has no key called '{key.text}'.{hint}", key.where)
    cases = document.get("cases")
    if not isinstance(cases, Items) or not cases.items:
        raise InputError("Expected a list of cases, under 'cases'.", (cases or document).where)
    defaults = as_pairs(document.get("defaults") or Pairs(()))
    defaults = defaults.over(document.without("defaults", "cases"))
    documents = (as_pairs(case).over(defaults) for case in cases.items)
    return [case for each in documents for case in _cases(source, each, registry)]


def run_case(
    case: Case, registry: Registry, without: Iterable[str] = (), trace: bool = False
) -> Outcome:
    """Play a case, with some rules switched off if `without` names them."""
    firings: list[Firing] = []
    faults: list[OrlopError] = []
    uses = HandlerUses()
    try:
        setup = prepare_case(case, registry, without, trace, uses)
        # One at a time, so that those found before an error are kept.
        for fault in _faults(case, setup, firings):
            faults.append(fault)
    except OrlopError as error:
        faults.append(error)
    fired = list(dict.fromkeys(firings))
    return Outcome(case.name, faults, fired, uses.applied, hint_for(faults, uses))


def switched_off_in(
    cases: Sequence[Case], without: Sequence[str], registry: Registry
) -> list[list[str]]:
    """For each case, the names in `without` that concern it.

    Cases of other games and files may not know a rule. One that no case knows is left in, so that
    the slip is reported.
    """
    known: list[list[str]] = []
    for case in cases:
        known.append([])
        for name in without:
            with suppress(OrlopError):
                _, library, requests = chosen_rules(case, registry)
                select(library, requests)
                library.open(Scalar(name))
                known[-1].append(name)
    unknown = [name for name in without if not any(name in each for each in known)]
    return [[*each, *unknown] for each in known]


def prepare_case(
    case: Case,
    registry: Registry,
    without: Iterable[str] = (),
    trace: bool = False,
    uses: HandlerUses | None = None,
) -> Setup:
    document, library, requests = chosen_rules(case, registry)
    selection = select(library, [*requests, Request.of((), without, {})])
    uses = uses or HandlerUses()
    # A case is about its own file's rules, or else about those that it switches on.
    names = next((each.rules for each in requests if each.rules), ())
    uses.rules.update(each.id for name in names for each in library.open(name))
    try:
        return assemble(
            registry,
            case.source,
            document,
            library,
            selection,
            lambda part: uses.watch(traced(part) if trace else part),
            _CASE_KEYS + (case.staged.family_keys if case.staged else ()),
        )
    except UnknownKey as fault:
        raise (case.staged.reworded(fault) if case.staged else fault) from None


def chosen_rules(case: Case, registry: Registry) -> tuple[Pairs, Library, list[Request]]:
    document = _over_its_scenario(case.document, registry)
    ruleset, heading = read_heading(registry, document)
    library = Library(registry, ruleset, joined_figures(heading.figures()), heading.orlop_edition)
    library.add_neighbours(case.source)
    own = library.add_file(case.rule_file) if case.rule_file else []
    rules = [each.id for each in own if isinstance(each, Rule)]
    return document, library, [Request.of(rules, (), {}), heading.request(library)]


def _over_its_scenario(document: Pairs, registry: Registry) -> Pairs:
    """A case's keys, and those that it leaves out from the bundled scenario that it names."""
    name = document.get("scenario")
    if name is None:
        return document
    bundled = registry.scenarios()
    text = name.text if isinstance(name, Scalar) else ""
    if not (id := spelt(text, bundled)):
        raise InputError(
            f"There is no bundled scenario called '{text}'.{suggest(text, bundled)}", name.where
        )
    scenario = parse_document(read_source(bundled[id], f"{id}.yaml"))
    merged = document.without("scenario").over(scenario)
    ruleset, _ = read_heading(registry, merged)
    if read_heading(registry, scenario)[0] is not ruleset:
        raise InputError(f"'{id}' is not a scenario of {ruleset.title}.", name.where)
    return merged


def _cases(
    source: Source, document: Pairs, registry: Registry, rule_file: RuleFile | None = None
) -> list[Case]:
    """One case, or for a family, one for each game."""
    name = document.get("name")
    if not isinstance(name, Scalar) or name.empty:
        raise InputError("Every case needs a 'name'.", document.where)
    if not (family := family_of(document, registry)):
        return [Case(name.text, source, document, rule_file)]
    return [
        Case(f"{name.text} ({staged.game.title})", source, staged.document, rule_file, staged)
        for staged in staged_in_each_game(document, family, registry)
    ]


def _faults(case: Case, setup: Setup, firings: list[Firing]) -> Iterator[Mismatch]:
    reader = Reader(setup.rulebook.vocabulary)
    others = [key.text for key, _ in case.document.without(*_CASE_KEYS).pairs]
    script: _CaseKeys = reader.read(case.document.without(*others), RecordOf(_CaseKeys))
    expect = as_pairs(script.expect)
    rounds = read_rounds(script.by_round, reader)
    if not expect.pairs and not any(each.expect.pairs for each in rounds.values()):
        raise InputError(
            "This case expects nothing, so it could never fail. Give it an 'expect'.",
            expect.where or case.document.where,
        )
    orders = ScriptedOrders(script.orders)
    dice = ScriptedDice.read(script.dice, reader, case.document.where)
    sides = setup.opening.sides
    player = Player("script", "", otherwise=orders.choose)
    start = _starting_point(script, case, setup)
    # With a record, as in the game that a position is from, a choice of nothing is not asked.
    mode = PlayMode(0, dict.fromkeys(sides, player), recorded=script.from_position is not None)
    umpire = Umpire(start, Record({side: [] for side in sides}), mode)
    board = umpire.board
    if staging := case.staged.stage() if case.staged else None:
        orders.otherwise, dice.otherwise = staging.choose, umpire.dice
        own = {name: (phase, ROUND_END) for name, phase in staging.phases.items()}
        umpire.steps = {**umpire.steps, **own}
    umpire.dice, umpire.firings, board.logging = dice, firings, True
    umpire.take_note_of_bans()
    refused = expect.get("refused")
    # An order that is never asked for is known to be refused only once the case has played out.
    dice.lenient = refused is not None
    with blaming_rules(umpire.rules):
        try:
            yield from _play(umpire, script, case, rounds, orders, dice, staging)
            orders.finish([*board.units, *sides])
            for who, reason in staging.refusals(board) if staging else ():
                raise Refused(who, reason, case.document.where)
        except Refused as refusal:
            if not (isinstance(refused, Scalar) and spelt(refused.text, [refusal.who]) is not None):
                raise
        else:
            if refused:
                yield NotRefused("Expected an order to be refused, but none was.", refused.where)
            yield from dice.left_over()
        yield from differences(board, expect.without("refused"))


def _starting_point(script: _CaseKeys, case: Case, setup: Setup) -> Snapshot:
    if script.from_position is None:
        return Snapshot(setup.opening)
    if case.staged:
        raise InputError(
            "A position is of one game. Name it as the 'ruleset'.", case.document.where
        )
    for key in ("phases", "rounds", "by_round"):
        if node := case.document.get(key):
            raise InputError(
                f"A case from a position plays one step, so has no '{key}'.", node.where
            )
    return read_position(script.from_position, setup)


def _play(
    umpire: Umpire,
    script: _CaseKeys,
    case: Case,
    rounds: dict[int, RoundScript],
    orders: ScriptedOrders,
    dice: ScriptedDice,
    staging: Staging | None,
) -> Iterator[Mismatch]:
    if script.from_position is not None:
        take_step(umpire)
        return
    last = max(rounds, default=1) if script.rounds is None else script.rounds
    if not 0 <= last <= LONGEST_GAME:
        raise InputError(f"A case runs for 0 to {LONGEST_GAME:,} rounds.", case.document.where)
    board, rules = umpire.board, umpire.rules
    known = [*rules.ruleset.phases, *rules.phases]
    chosen = known if script.phases is None else [_phase(name, known) for name in script.phases]
    _run(umpire, GAME_START)
    _run(umpire, SET_UP)
    steps = [phase for phase in rules.phases if phase in chosen]
    if staging:
        staging.arrange(board)
        steps = [*staging.phases]
    # The game can end only if the case runs as far as the ruleset's last phase.
    may_end = not staging and list(rules.ruleset.phases)[-1] in chosen
    played = 0
    while played < last and not (played and board.result):
        played += 1
        own, logged = rounds.get(played), len(umpire.log)
        orders.first, dice.first = (own.orders, own.dice) if own else (None, None)
        _play_round(umpire, steps, may_end)
        if own:
            own.orders.finish([*board.units, *board.sides])
            faults = [
                *(() if dice.lenient else own.dice.left_over()),
                *differences(board, own.expect, logged),
            ]
            yield from (
                type(each)(f"Round {played}: {each.message}", each.where) for each in faults
            )
    for number, unplayed in rounds.items():
        if number > played:
            yield Mismatch(f"Round {number} was never played.", unplayed.where)


def _play_round(umpire: Umpire, steps: list[str], may_end: bool) -> None:
    board = umpire.board
    for step in (ROUND_START, *steps):
        _run(umpire, step)
    if may_end:
        _run(umpire, ROUND_END)
    elif board.result is None:
        close_round(board)
        if board.ending:
            conclude(board)


def _run(umpire: Umpire, step: str) -> None:
    board = umpire.board
    if board.result is None:
        board.phase = step
    while board.phase == step and board.result is None:
        take_step(umpire)


def _phase(name: Node, known: list[str]) -> str:
    text = name.text if isinstance(name, Scalar) else ""
    if phase := spelt(text, set(known)):
        return phase
    raise InputError(f"There is no phase called '{text}'.{suggest(text, known)}", name.where)
