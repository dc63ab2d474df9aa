"""A rule's `state` and `key` lines, each of which becomes a `Slot`."""

from attrs import evolve

from orlop import InputError, Param
from orlop._base import listing
from orlop._model import DECIMAL, FLAG, SIDE, TEXT, WHOLE, Entity, Kind, ListOf, MapOf, Maybe, Names
from orlop._rules import GAME, Slot, Vocabulary
from orlop_dsl.declarations.literals import choices_of, with_limits
from orlop_dsl.declarations.names import kind_named
from orlop_dsl.syntax.tree import Node


def slot_of(line: Node, rule: str, vocabulary: Vocabulary, param: Param | None) -> Slot:
    """`param` is the parameter that the line names as its starting value, if it names one."""
    words, scope, name, declared, value = line.parts
    kept = "campaign" in words.words
    in_scenario = kept or "key" in words.words
    others = [] if kept else vocabulary.sections if in_scenario else [SIDE.name]
    scopes = [vocabulary.unit.name, GAME, *others]
    if scope.text not in scopes:
        what = " ".join(words.words)
        owners = listing((f"'{each}'" for each in scopes), "or")
        raise InputError(f"A {what} belongs to {owners}, not '{scope.text}'.", scope.where)
    secret = "secret" in words.words
    if param:
        held = kind_named(vocabulary, declared) if declared else param.kind
        slot = Slot(rule, scope.text, name.text, held, param.default, secret, in_scenario)
        return evolve(slot, where=name.where, kept=kept, starts_from=param.name)
    default, limits = with_limits(value) if value else (None, None)
    if limits:
        kind: Kind = Names(name.text, choices_of(default, limits))
    elif declared:
        kind = kind_named(vocabulary, declared)
    else:
        kind = _kind_of(default, name)
    if default is None and not isinstance(kind, Maybe):
        blanks: dict[object, object] = {
            WHOLE: 0,
            DECIMAL: 0.0,
            FLAG: False,
            TEXT: "",
            ListOf: (),
            MapOf: {},
        }
        default = blanks.get(kind, blanks.get(type(kind)))
        kind = Maybe(kind) if default is None else kind
    elif default and (kind.item if isinstance(kind, Maybe | ListOf) else kind) in (
        SIDE,
        Entity(vocabulary.unit.name),
    ):
        raise InputError("This depends on the scenario, so it must start as none.", value.where)
    return Slot(rule, scope.text, name.text, kind, default, secret, in_scenario, name.where, kept)


def _kind_of(default: object, name: Node) -> Kind:
    kinds: dict[type, Kind] = {bool: FLAG, int: WHOLE, float: DECIMAL, str: TEXT}
    if type(default) not in kinds:
        raise InputError(
            f"Say what '{name.text}' holds, as in '{name.text} = 0' or '{name.text}: "
            "list of number'.",
            name.where,
        )
    return kinds[type(default)]
