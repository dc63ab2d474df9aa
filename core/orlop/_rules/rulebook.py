"""The rules of one game, checked and composed once into plain functions."""

import copy
from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from types import CodeType
from typing import Any, TypeVar

from attrs import evolve

from orlop._base import BANS_TOLD, Collector, RuleError, RuleValue, slug, suggest
from orlop._model import Board
from orlop._rules.catalogues import Rows
from orlop._rules.composition import compose, compose_noting_bans, has_bans_to_tell, verify_handler
from orlop._rules.library import Library
from orlop._rules.ordering import arrange_phases, in_order
from orlop._rules.parts import (
    Advice,
    EntryDescription,
    Handler,
    Part,
    PartWatcher,
    PhaseChange,
    QuestionTopic,
    RowChange,
    StateGauge,
    acts_in_play,
)
from orlop._rules.reader import KnownNames
from orlop._rules.rule import Rule
from orlop._rules.rule_figures import with_owners_entries
from orlop._rules.selection import Selection
from orlop._rules.slots import Slot
from orlop._rules.tables import changed_table
from orlop._rules.vocabulary import POINTS

T = TypeVar("T")


class ComposedRulebook:
    """The rules in force, composed. It is never changed, so games can share it."""

    def __init__(
        self, library: Library, selection: Selection, watcher: PartWatcher | None = None
    ) -> None:
        self.ruleset = ruleset = library.ruleset
        self._library = library
        self.edition = library.edition
        self.vocabulary = ruleset.vocabulary
        self.settings = selection.settings
        self.figures = library.figures
        self.switched_off = selection.switched_off
        # Each step that can fail is tried, so that an author sees every clash at once.
        collecting = Collector()
        self.in_force = list(selection.rules)
        with collecting:
            self.in_force = in_order(selection.rules)
        with collecting:
            self.slots = _slots(self.in_force)
        parts: list[Part] = []
        for rule in self.in_force:
            with collecting:
                built = with_owners_entries(library, rule, rule.build(library, self.settings))
                parts += [self._verified(part, rule) for part in built]
        self.rule_by_code = _rule_by_code(parts)
        self.gauges = [part for part in parts if isinstance(part, StateGauge)]
        self.descriptions = [part for part in parts if isinstance(part, EntryDescription)]
        self.advice = [part for part in parts if isinstance(part, Advice)]
        self.question_topics = [part for part in parts if isinstance(part, QuestionTopic)]
        self.active = frozenset(part.rule for part in parts if acts_in_play(part))
        """The rules that do something in play, and not only to tables and the order of phases."""
        if watcher:
            parts = [watcher(part) for part in parts]
        handlers = [part for part in parts if isinstance(part, Handler)]
        self.hooked = frozenset(handler.point for handler in handlers)
        """The points that some rule changes or reacts to. A phase may skip calling the others."""
        self._handled = {(handler.rule, handler.point) for handler in handlers}
        self.listened_for: frozenset[str] = frozenset()
        self.hooks: dict[str, Callable[..., RuleValue]] = {}
        """What each point runs, by its name."""
        self.explaining: dict[str, Callable[..., RuleValue]] = {}
        """The same for a game with a log, in which modified numbers carry their workings."""
        self.noting_bans: dict[str, Callable[..., RuleValue]] = {}
        """The permissions that rules forbid, as they run when the umpire takes note of each ban."""
        for name, word in self.vocabulary.with_role(*POINTS).items():
            own = [handler for handler in handlers if handler.point == name]
            word = evolve(word, base=library.earlier.points.get(word.call, word.base))
            with collecting:
                self.hooks[name] = compose(word, own, ruleset.id, explain=False)
                self.explaining[name] = compose(word, own, ruleset.id, explain=True)
                if self.edition >= BANS_TOLD and has_bans_to_tell(word, own):
                    self.noting_bans[name] = compose_noting_bans(word, own, ruleset.id)
        self.tables: dict[str, Rows] = {}
        self.entry_added_by: dict[str, dict[object, str]] = {}
        """By table, the rule that added each entry that the ruleset does not have."""
        for name, rows in library.tables.items():
            changes = [
                each for each in parts if isinstance(each, RowChange) and each.catalogue == name
            ]
            self.entry_added_by[name] = {each.id: each.rule for each in changes if each.new}
            with collecting:
                self.tables[name] = changed_table(self.vocabulary.catalogues[name], rows, changes)
        with collecting:
            moves = [part for part in parts if isinstance(part, PhaseChange)]
            self.phases = arrange_phases(library.earlier.phases or ruleset.phases, moves)
        self.phase_added_by = {each.phase: each.rule for each in moves if each.action == "add"}
        for line in self.advice:
            with collecting:
                self._verify_topic(line)
        collecting.report()
        self.known_names = self._known_names(library, selection)
        self._derived: dict[object, Any] = {}

    def derive(self, work_out: Callable[["ComposedRulebook"], T], /) -> T:
        """The result of `work_out(rulebook)`, which is computed once and then cached."""
        try:
            derived: T = self._derived[work_out]
        except KeyError:
            derived = self._derived[work_out] = work_out(self)
        return derived

    @property
    def library(self) -> Library:
        """What its rules were chosen from."""
        return self._library

    def title_of(self, rule: str, /) -> str:
        titles = (each.title for each in self.in_force if each.id == rule)
        return next(titles, "") or rule.replace("-", " ").capitalize()

    def about_rules_on(self, *points: str) -> list[str]:
        return [
            rule.about or f"{self.title_of(rule.id)}."
            for rule in self.in_force
            if any((rule.id, point) in self._handled for point in points)
        ]

    def rule_that_adds(self, catalogue: str, id: str) -> str | None:
        return self.known_names.absent.get((catalogue, id))

    @property
    def offer(self) -> KnownNames:
        """The name that copies of the games in Orlop 0.1 use for `known_names`."""
        return self.known_names

    @cached_property
    def questions_of(self) -> dict[str, frozenset[str]]:
        """For each rule in force, the kinds of decision that it says it asks for."""
        return {rule.id: frozenset(rule.question_kinds(self._library)) for rule in self.in_force}

    @cached_property
    def questions(self) -> frozenset[str]:
        """The kinds of decision that the ruleset and the rules say they ask for."""
        return frozenset(self.ruleset.questions).union(*self.questions_of.values())

    def with_listener(self, event: str, announce: Callable[..., None]) -> "ComposedRulebook":
        """A copy in which a logged game calls `announce` for this event."""
        twin = copy.copy(self)
        twin.listened_for, twin.hooked = self.listened_for | {event}, self.hooked | {event}
        twin.explaining = self.explaining | {event: announce}
        twin._derived = {}
        return twin

    def with_hooks(self, hooks: Mapping[str, Callable[..., RuleValue]]) -> "ComposedRulebook":
        """A copy in which a game with no log runs these for their points, and never skips them."""
        twin = copy.copy(self)
        twin.hooks, twin.hooked = {**self.hooks, **hooks}, self.hooked.union(hooks)
        twin._derived = {}
        return twin

    def _verified(self, part: Part, rule: Rule) -> Part:
        vocabulary = (self.ruleset.family(rule.ruleset) or self.ruleset).vocabulary
        catalogues = vocabulary.catalogues
        if isinstance(part, Handler):
            verify_handler(vocabulary, part)
        elif isinstance(part, RowChange) and part.catalogue not in catalogues:
            raise RuleError(
                f"The rule {part.cited} adds to the table '{part.catalogue}', which "
                f"{vocabulary.title} does not have.{suggest(part.catalogue, catalogues)}"
            )
        return part

    def _verify_topic(self, line: Advice) -> None:
        shared = (topic for family in self.ruleset.families for topic in family.topics)
        known = {*self.questions, *self.ruleset.topics, *shared}
        if slug(line.topic) not in map(slug, known):
            raise RuleError(
                f"The rule {line.cited} advises on '{line.topic}', which is not among the "
                f"`questions` of the game or its rules.{suggest(line.topic, known)}"
            )

    def _known_names(self, library: Library, selection: Selection) -> KnownNames:
        absent: dict[tuple[str, str], str] = {}
        # Where two rules offer one name, a scenario that switched one off meant that one.
        for rule in sorted(library.rules, key=lambda rule: rule.id in self.switched_off):
            for slot in rule.slots:
                if slot.in_scenario:
                    absent[f"{slot.scope} key", slug(slot.name)] = rule.id
            for part in rule.parts:
                if isinstance(part, RowChange) and part.new:
                    absent[part.catalogue, slug(part.id)] = rule.id
        keys = [slot for slot in self.slots.values() if slot.in_scenario]
        return KnownNames(self.tables, keys, {**absent, **selection.left_out}, self.switched_off)


def rulebook_of(board: Board) -> ComposedRulebook:
    """A board's rules in full. The board itself knows them only as a `Rulebook`."""
    return board.rules  # type: ignore[return-value]  # A `cast` would double the cost.


def _slots(rules: Sequence[Rule]) -> dict[str, Slot]:
    slots = [slot for rule in rules for slot in rule.slots]
    keys: dict[tuple[str, str], Slot] = {}
    for slot in slots:
        if slot.in_scenario and (first := keys.setdefault((slot.scope, slot.name), slot)) != slot:
            raise RuleError(
                f"'{first.rule}' and '{slot.rule}' both add the key '{slot.name}'. "
                "Rename one, or switch one off.",
                slot.where,
            )
    return {slot.key: slot for slot in slots}


def _rule_by_code(parts: Sequence[Part]) -> dict[CodeType, str]:
    functions = [(getattr(part, "function", None), part.rule) for part in parts]
    return {code: rule for each, rule in functions if (code := getattr(each, "__code__", None))}
