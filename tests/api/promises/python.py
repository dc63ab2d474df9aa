"""Public names, members, signatures and hooks. Annotations and home modules are left out."""

import inspect
import sys
from inspect import Parameter

import attrs

import orlop
from orlop import kit, testing
from orlop.geometry import hexes, squares
from orlop.geometry.open_table import (
    checks,
    courses,
    drawing,
    layout,
    neighbours,
    pieces,
    plane,
    shapes,
)
from orlop_apps import gym, lab
from orlop_rulesets import age_of_sail

GEOMETRY = (squares, hexes, plane, shapes, pieces, courses, neighbours, layout, checks, drawing)
MODULES = (orlop, kit, testing, gym, lab, age_of_sail, *GEOMETRY)
MADE_BY_ORLOP = {
    "Case",
    "Catalogue",
    "Decision",
    "Dice",
    "Environment",
    "Event",
    "Example",
    "Game",
    "Location",
    "MapEntry",
    "Point",
    "Result",
    "Rulebook",
    "Seat",
    "Setup",
    "State",
    "Verdict",
    "View",
}
"""Their constructors are private."""
ONLY = {
    "Decision": "side unit kind options default prompt sealed number question preview",
    "Environment": "",
    "Event": "name round given seen_by",
    "Param": "name default bounds choices about",
    "Catalogue": "of under",
    "Family": "",
    "Entry": "id",
    "Example": "ships gunshots windward attacks places wind_is_from_the_left staged",
    "ShipKeys": "name side id unit",
    "ListOf": "item",
    "Location": "",
    "Notation": "",
    "Player": "id about tactics otherwise looks_ahead choose",
    "Streams": "roll below",
    "Terrain": "glyph colour",
    "Row": "id title",
    "RuleFile": "source rules",
    "Section": "origin scope",
    "Registry": "problems ruleset rules tables scenarios",
    "Rule": "id ruleset setting state modify forbid allow on replace wrap add phase",
    "Setup": "title about notices",
    "Source": "name text",
    "Board": "sides units round phase round_limit score "
    "say sees hand_over supposing roll ask sealed secrets "
    "draw_lot is_worth_asking spend name_of enemy_of with_secrets_of rules plan logging",
    "Vocabulary": "value permission event procedure effect query catalogue expose field setter",
    "Piece": "at heading length width on_table pose base outline",
    "Tabletop": "size zones holds screened outlines_of",
    "MapEntry": "size terrain tabletop",
    "PieceEntry": "name side id at heading piece",
    "Package": "",
    "Ruleset": "",
}
"""The public members of the classes that have private ones without an underscore."""


def members(name, cls):
    if name in ONLY:
        return ONLY[name].split()
    own = [base for base in cls.__mro__ if base is cls or base.__module__.startswith("orlop")]
    names = [*(attrs.fields_dict(cls) if attrs.has(cls) else ())]
    if not issubclass(cls, Exception):
        names += [member for base in own for member in vars(base)]
    return [each for each in dict.fromkeys(names) if not each.startswith("_")]


def has_public_constructor(name, cls):
    return name not in MADE_BY_ORLOP and not issubclass(cls, Exception)


def facts():
    specimens = _specimens()
    for module in MODULES:
        for name in module.__all__:
            thing, path = getattr(module, name), f"{module.__name__}.{name}"
            yield f"{path} exists", True
            if inspect.isclass(thing):
                yield from of_class(path, thing, specimens.get(thing))
            elif inspect.isfunction(thing):
                yield from of_call(path, thing)
    for check in testing.CHECKS:
        yield from of_call(f"check {check.__name__}", check)
    for name, hook in hooks().items():
        # A plugin takes only the arguments that it wants, so a hook may gain more.
        yield f"hook {name} arguments includes", list(inspect.signature(hook).parameters)[1:]
        yield f"hook {name} first-result", hook.orlop_spec["firstresult"]


def hooks():
    """Found by pluggy's mark, wherever they are declared."""
    modules = [module for name, module in sys.modules.items() if name.startswith("orlop.")]
    classes = [each for module in modules for each in vars(module).values() if type(each) is type]
    return {
        name: member
        for cls in classes
        for name, member in vars(cls).items()
        if inspect.isfunction(member) and hasattr(member, "orlop_spec")
    }


def of_class(path, cls, specimen=None):
    """A `specimen` shows the members that only an instance has."""
    name = path.rpartition(".")[2]
    if bases := [base.__name__ for base in cls.__mro__[1:] if _worth_catching(base)]:
        yield f"{path} bases includes", bases
    if has_public_constructor(name, cls):
        yield from of_call(path, cls)
    holder = cls if specimen is None else specimen
    fields = attrs.fields_dict(cls) if attrs.has(cls) else ()
    for member in members(name, cls):
        if member in fields or hasattr(holder, member):
            yield f"{path}.{member} exists", True
        found = getattr(holder, member, None)
        if inspect.ismethod(found):
            yield from of_call(f"{path}.{member}", found)
        elif inspect.isfunction(found):
            yield from of_call(f"{path}.{member}", found.__get__(cls))


def of_call(path, function):
    required = []
    for position, each in enumerate(inspect.signature(function).parameters.values()):
        if each.kind in (Parameter.VAR_POSITIONAL, Parameter.VAR_KEYWORD):
            yield f"{path}({'*' if each.kind is Parameter.VAR_POSITIONAL else '**'}) exists", True
            continue
        if each.kind is not Parameter.KEYWORD_ONLY:
            yield f"{path}({each.name}) position", position
        if each.kind is not Parameter.POSITIONAL_ONLY:
            yield f"{path}({each.name}) by-name", True
        if each.default is Parameter.empty:
            required.append(each.name)
        elif _plain(each.default):
            yield f"{path}({each.name}) default", each.default
    yield f"{path}() requires", required


def _plain(value):
    if isinstance(value, tuple):
        return all(map(_plain, value))
    return value is None or type(value) in (bool, int, float, str)


def _worth_catching(base):
    """Whether a program might test for it, with `except` or `isinstance`."""
    public = any(base is getattr(module, base.__name__, None) for module in MODULES)
    return public or base in (Exception, AssertionError, dict, tuple) or base.__name__ == "AECEnv"


def _specimens():
    boards = []

    def look(seat, decision):
        boards.append(seat.board)
        return decision.default

    looker = orlop.Player("looker", "", otherwise=look)
    orlop.new_game("ship-of-the-line/introductory", seed=1, players=looker)
    return {kit.Board: boards[0], orlop.Registry: orlop.Registry()}
