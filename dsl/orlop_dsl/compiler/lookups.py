"""Finding what a name or a field refers to, and writing the Python that reads it."""

from attrs import evolve, frozen

from orlop import InputError
from orlop._base import HIDDEN_NAMES_KEPT
from orlop._model import TEXT, Entity, Kind, ListOf, MapOf, Maybe, Names
from orlop._rules import GAME, Field, Slot
from orlop_dsl.compiler.descriptions import field_line, slot_line
from orlop_dsl.compiler.scope import FAULTY, Code, Scope
from orlop_dsl.declarations.kinds import UNKNOWN, described
from orlop_dsl.syntax.tree import Node

CALL_COST = 20


@frozen
class Place:
    """A field or a piece of state, on its owner."""

    target: Field | Slot
    owner: Code


def read_name(scope: Scope, token: Node) -> Code:
    context, name = scope.context, token.text
    if variable := scope.variables.get(name):
        context.used.add(variable.code)
        context.mention(token, f"{name}: {variable.kind.name}\n{variable.about}", variable.where)
        return Code(variable.code, variable.kind, constant=variable.constant)
    if definition := scope.definitions.find(name, token):
        if definition.given or definition.form != "helper":
            brackets = "[...]" if definition.form == "table" else "(...)"
            raise InputError(f"'{name}' needs something to work on: {name}{brackets}", token.where)
        return Code(f"{scope.definitions.code(definition)}(b)", definition.returns, definition.cost)
    return read(scope, place_named(scope, token))


def place_named(scope: Scope, token: Node) -> Place:
    """One of the fields that are always in scope."""
    context, name = scope.context, token.text
    vocabulary = context.vocabulary
    if field := vocabulary.fields[GAME].get(name):
        context.mention(token, field_line(field))
        return Place(field, Code("b", UNKNOWN))
    for slot in context.rule.slots:
        if slot.name == name:
            raise InputError(
                f"Say whose '{name}' this is, as in '{slot.scope}.{name}'.", token.where
            )
    if name in vocabulary.words:
        given = ", ".join(vocabulary.words[name].given)
        raise InputError(f"'{name}' needs brackets after it: {name}({given})", token.where)
    if name[:1] == "d" and name[1:].isdigit():
        raise InputError(f"To roll a die, write: roll {name} as luck", token.where)
    for kind in vocabulary.kinds.values():
        if isinstance(kind, Names) and name in kind.members:
            raise InputError(f'Put the {kind.name} in quotes: "{name}"', token.where)
    known = [*scope.variables, *scope.definitions.names(), *vocabulary.fields[GAME]]
    raise context.unknown(token, f"Nothing here is called '{name}'.", known)


def section_of(scope: Scope, node: Node) -> str | None:
    """`game` or a section of the scenario, if that is what stands before a dot."""
    name = node.parts[0].text if node.kind == "name" else None
    sections = (GAME, *scope.context.vocabulary.sections)
    return name if name in sections and name not in scope.variables else None


def place_on(scope: Scope, owner: Code, owner_name: str, token: Node) -> Place:
    context, name = scope.context, token.text
    slots, fields = context.slots(owner_name), context.vocabulary.fields.get(owner_name, {})
    if slot := slots.get(name):
        context.mention(token, slot_line(slot), slot.where)
        return Place(slot, owner)
    if field := fields.get(name):
        context.mention(token, field_line(field))
        return Place(field, owner)
    for rule in context.library.rules:
        if any((slot.scope, slot.name) == (owner_name, name) for slot in rule.slots):
            raise InputError(
                f"'{name}' belongs to the rule '{rule.id}'. Add the line 'requires {rule.id}'.",
                token.where,
            )
    what = f"The {owner_name}" if owner.kind == UNKNOWN else described(owner.kind).capitalize()
    raise context.unknown(token, f"{what} has no '{name}'.", [*slots, *fields], owner_name)


def read(scope: Scope, place: Place) -> Code:
    """A unit's text, such as its name, remembers whose it is wherever the rule takes it."""
    owner = place.owner
    remembers = scope.context.library.edition >= HIDDEN_NAMES_KEPT and _holds_text(
        place.target.kind
    )
    if owner.kind != scope.context.vocabulary.unit or not remembers:
        return _read(scope, place)
    unit = scope.context.fresh("x")
    code = _read(scope, Place(place.target, evolve(owner, text=unit)))
    return evolve(code, text=f"(lambda {unit}: text_of({unit}, {code.text}))({owner.text})")


def _holds_text(kind: Kind) -> bool:
    return _holds_text(kind.item) if isinstance(kind, Maybe | ListOf) else kind == TEXT


def _read(scope: Scope, place: Place) -> Code:
    context, target, owner = scope.context, place.target, place.owner
    if owner is FAULTY:
        return FAULTY
    cost = owner.cost + 2
    if isinstance(target, Slot):
        context.used.add(target.key)
        plain = not (target.secret or target.starts_from) and _is_stored_as_is(target.kind)
        if isinstance(owner.kind, Entity) and plain:
            return Code(
                f"{owner.text}.state.get({target.key!r}, {target.default!r})", target.kind, cost
            )
        text = f"{context.bind(target.get)}(b, {owner.text})"
    elif not target.stored:
        text = f"{context.bind(target.get)}(b, {owner.text})"
    elif isinstance(owner.kind, Names):
        row = f"b.rules.tables[{owner.kind.name!r}][{owner.text}]"
        return Code(f"{row}.{target.name}", target.kind, cost)
    elif isinstance(target.kind, MapOf):
        # A copy, or a rule that named it with 'let' would see it change.
        return Code(f"{{**{owner.text}.{target.name}}}", target.kind, cost + 5)
    else:
        return Code(f"{owner.text}.{target.name}", target.kind, cost)
    return called(text, target.kind, cost + CALL_COST)


def called(text: str, kind: Kind, cost: int) -> Code:
    """The result of a call into the ruleset. A list costs more the longer it is."""
    return Code(f"searched(b, {text})" if isinstance(kind, ListOf) else text, kind, cost)


def _is_stored_as_is(kind: Kind) -> bool:
    return (
        _is_stored_as_is(kind.item)
        if isinstance(kind, Maybe | ListOf)
        else not isinstance(kind, Entity)
    )
