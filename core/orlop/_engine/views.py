"""What one side may know. Nothing is in a view unless it is put there."""

from collections.abc import Collection, Iterable
from operator import is_
from types import NoneType
from typing import Any, NamedTuple

import attrs

from orlop._base import JsonObject
from orlop._engine.previews import forecast_of, preview_of
from orlop._engine.umpire import Umpire
from orlop._model import (
    SIDE,
    Board,
    Card,
    Decision,
    Entry,
    Preview,
    Scene,
    Unit,
    json_ready,
    liveries,
    why_not_see,
    without_hidden_names,
)
from orlop._rules import GAME, Slot, StateOwner, blaming_rules, rulebook_of, state_gauges


class View(dict[str, Any]):
    """What one side may know: a plain dict, which can also draw itself."""

    def svg(self) -> str:
        """The map, as a picture that stands alone."""
        from orlop._svg import picture

        return picture(self)

    _repr_svg_ = svg


def view_of(umpire: Umpire, side: str | None, decisions: Iterable[Decision], since: int) -> View:
    board, ruleset = umpire.board, umpire.rules.ruleset
    audience = _audience(board, side)
    umpire.work_left = board.budget
    with blaming_rules(umpire.rules):
        visible = _visible(board, audience)
        facts = _Facts(board, side, set(board.units) - set(visible))
        return View(
            {
                "title": board.scenario_title,
                "ruleset": ruleset.id,
                "rules": sorted(rule.id for rule in rulebook_of(board).in_force),
                "side": side,
                **facts.about(GAME, board),
                "side_state": {each: facts.about(SIDE.name, each) for each in board.sides},
                "units": {
                    id: facts.about(ruleset.vocabulary.unit.name, u) for id, u in visible.items()
                },
                "scene": _plain_scene(board, _scene(board, visible, audience), side),
                "decisions": [describe_decision(board, decision) for decision in decisions],
                "log": [_entry(entry) for entry in known_to(umpire, side)[since:]],
                "result": board.result and as_plain_data(board.result),
                "honours": dict(ruleset.honours),
            }
        )


class Sight(NamedTuple):
    """The part of a side's view that is drawn, without the cost of making it JSON."""

    sides: dict[str, str]
    """Whose each unit is, for those that the side can see."""
    scene: Scene
    previews: list[Preview]


def sight_of(umpire: Umpire, side: str, decision: Decision | None, page: slice) -> Sight:
    """It has previews of only that page of the decision's options."""
    board, audience = umpire.board, {side}
    umpire.work_left = board.budget
    with blaming_rules(umpire.rules):
        visible = _visible(board, audience)
        sides = {id: unit.side for id, unit in visible.items()}
        scene = _scene(board, visible, audience)
        if decision is None:
            return Sight(sides, scene, [])
        previews = [preview_of(board, decision, each) for each in decision.options[page]]
        return Sight(sides, scene, previews)


def known_to(umpire: Umpire, side: str | None, entries: slice = slice(None)) -> list[Entry]:
    """What a side has been told, of the whole log or of a stretch of it."""
    audience = _audience(umpire.board, side)
    return [entry for entry in umpire.log[entries] if audience.issubset(entry.seen_by)]


def _audience(board: Board, side: str | None) -> set[str]:
    """The sides that must all know a thing for it to be shown. For a spectator, that is all."""
    return set(board.sides if side is None else [side])


def _visible(board: Board, audience: set[str]) -> dict[str, Unit]:
    units = board.units
    for side in audience:
        units = {id: unit for id, unit in units.items() if board.sees(side, unit)}
    return units


@attrs.frozen
class _Facts:
    """Reads fields and rules' state for one side, leaving out what it may not know."""

    board: Board
    side: str | None
    hidden: set[str]

    def about(self, scope: str, owner: StateOwner) -> dict[str, object]:
        """An owner's stored fields, and the state that rules keep on it."""
        rules = rulebook_of(self.board)
        fields = rules.vocabulary.fields.get(scope, {}).values()
        facts = {
            each.name: json_ready(each.get(self.board, owner)) for each in fields if each.stored
        }
        slots = [slot for slot in rules.slots.values() if slot.scope == scope]
        facts["state"] = {
            slot.key: json_ready(self._masked(slot.get(self.board, owner)))
            for slot in slots
            if self._knows(slot, owner)
        }
        return facts

    def _knows(self, slot: Slot, owner: StateOwner) -> bool:
        keeper = owner.side if isinstance(owner, Unit) else owner
        return not slot.secret or keeper == self.side

    def _masked(self, value: object) -> object:
        if isinstance(value, list):
            return [item for item in map(self._masked, value) if item is not None]
        if isinstance(value, str) and self.hidden:
            for side in _audience(self.board, self.side):
                value = without_hidden_names(self.board, side, value)
        return None if isinstance(value, Unit) and value.id in self.hidden else value


def _scene(board: Board, visible: Collection[str], audience: set[str]) -> Scene:
    ruleset = rulebook_of(board).ruleset
    scene = ruleset.draw(board, lambda unit: unit.id in visible)
    for family in ruleset.families:
        scene = family.overlay(board, scene)
    cards = tuple([_card(board, each, audience) for each in scene.cards])
    return scene if all(map(is_, cards, scene.cards)) else attrs.evolve(scene, cards=cards)


def _plain_scene(board: Board, scene: Scene, side: str | None) -> dict[str, object]:
    ruleset, plain = rulebook_of(board).ruleset, as_plain_data(scene)
    figures = {counter.figure for counter in scene.counters}
    for card in plain["cards"]:
        for gauge in card["gauges"]:
            if not gauge["boxes"]:
                del gauge["boxes"]
        unit = board.units.get(card["unit"])
        if unit and unit.side == side and (notes := ruleset.own_notes(board, unit)):
            card["own_notes"] = list(notes)
    return {
        **plain,
        "liveries": liveries(board.sides),
        "silhouettes": {
            name: list(map(as_plain_data, strokes))
            for name, strokes in ruleset.silhouettes.items()
            if name in figures
        },
    }


def _card(board: Board, card: Card, audience: set[str]) -> Card:
    """A card with rules' gauges, a title of its own, and no note that names a hidden unit."""
    unit = board.units.get(card.unit)
    if unit and (added := state_gauges(board, unit, with_secrets=audience == {unit.side})):
        card = attrs.evolve(card, gauges=(*card.gauges, *added))
    title = board.name_of(unit) if unit and card.title == unit.name else card.title
    notes = card.notes
    for side in audience if why_not_see.is_hooked(board) else ():
        notes = tuple(without_hidden_names(board, side, note) for note in notes)
    unchanged = (title, notes) == (card.title, card.notes)
    return card if unchanged else attrs.evolve(card, title=title, notes=notes)


def describe_decision(board: Board, decision: Decision) -> JsonObject:
    return {
        "number": decision.number,
        "unit": decision.unit,
        "kind": decision.kind,
        "prompt": decision.prompt,
        "sealed": decision.sealed,
        "routine": decision.question.routine,
        "options": json_ready(decision.options),
        "default": json_ready(decision.default),
        "previews": [describe_option(board, decision, each) for each in decision.options],
        **({"notes": list(decision.notes)} if decision.notes else {}),
    }


def describe_option(board: Board, decision: Decision, option: object) -> JsonObject:
    """Its preview. It has an `about` and a `forecast` only if there is something to say."""
    data: JsonObject = as_plain_data(preview_of(board, decision, option))
    if not data["about"]:
        del data["about"]
    if forecast := forecast_of(board, decision, option):
        data["forecast"] = as_plain_data(forecast)
    return data


def _entry(entry: Entry) -> dict[str, object]:
    return {
        "round": entry.round,
        "phase": entry.phase,
        "text": entry.text,
        "rule": entry.rule,
        "cast": dict(entry.cast),
        "workings": [as_plain_data(working) | {"text": str(working)} for working in entry.workings],
        "reasons": as_plain_data(entry.reasons),
    }


def as_plain_data(thing: object) -> Any:
    """Like `attrs.asdict`, but JSON-ready, and several times as fast."""
    if thing.__class__ in (str, int, float, bool, NoneType):
        return thing
    if isinstance(thing, tuple | list):
        return list(map(as_plain_data, thing))
    if fields := getattr(thing, "__attrs_attrs__", None):
        return {each.name: as_plain_data(getattr(thing, each.name)) for each in fields}
    return json_ready(thing)
