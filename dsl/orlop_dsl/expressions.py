"""Checking an expression, and writing it as Python."""

import re
from collections.abc import Callable, Mapping, Sequence

from attrs import evolve

from orlop import InputError
from orlop._base import MOST_DICE, MOST_SIDES, Location, with_article
from orlop._model import DECIMAL, FLAG, NOTHING, SIDE, TEXT, WHOLE, Kind, ListOf, MapOf, Maybe
from orlop._rules import Word
from orlop_dsl import lookups
from orlop_dsl.conversions import certain, comparable, convert
from orlop_dsl.declarations import free_name, literal, number
from orlop_dsl.functions import FUNCTIONS, Call, as_list, as_number, measure
from orlop_dsl.lookups import CALL_COST, Place
from orlop_dsl.reference import signature, word_line
from orlop_dsl.scope import WRONG, Code, Scope, Variable
from orlop_dsl.syntax import Node
from orlop_dsl.typing_rules import (
    EMPTY_LIST,
    NO_VALUE,
    UNKNOWN,
    common,
    described,
    is_whole,
    optional,
    present,
    quoted,
)

EFFECT_COST = 150
_COSTS = {"query": CALL_COST, "effect": 3 * EFFECT_COST, "procedure": 3 * EFFECT_COST}
_COST_PER_UNIT_PASSED = 2_000

_Form = Callable[[Scope, Node], Code]
_FORMS: dict[str, _Form] = {}


def form(*kinds: str) -> Callable[[_Form], _Form]:
    def register(function: _Form) -> _Form:
        _FORMS.update(dict.fromkeys(kinds, function))
        return function

    return register


def expression(scope: Scope, node: Node, for_effect: bool = False) -> Code:
    """The code for a node. If it is wrong, the fault is noted and checking goes on."""
    with scope.context.collecting():
        code = _FORMS[node.kind](scope, node)
        if code.kind == NO_VALUE and not for_effect:
            raise InputError("This does something, but gives no value to use.", node.where)
        return code
    return WRONG


def expect(scope: Scope, node: Node, kind: Kind, place: str) -> Code:
    code = expression(scope, node)
    with scope.context.collecting():
        return convert(scope.context, code, kind, node, place)
    return WRONG


def condition(scope: Scope, node: Node | None, keyword: str) -> Code:
    if node is None:
        return Code("True", FLAG, 0, constant=True)
    return expect(scope, node, FLAG, f"'{keyword}' needs")


def numeric(scope: Scope, node: Node, place: str) -> Code:
    return as_number(scope.context, expression(scope, node), node, place)


def made_of(text: str, kind: Kind, *parts: Code) -> Code:
    return Code(
        text, kind, 1 + sum(part.cost for part in parts), all(part.constant for part in parts)
    )


def kept_in_bounds(code: Code) -> Code:
    """Arithmetic is checked wherever it is stored or passed, so no number grows without limit."""
    if code.kind in (WHOLE, DECIMAL) and code.text.startswith("("):
        return evolve(code, text=f"bounded({code.text})", cost=code.cost + 3)
    return code


@form("number")
def _number(scope: Scope, node: Node) -> Code:
    value = number(node.parts[0])
    return Code(repr(value), WHOLE if isinstance(value, int) else DECIMAL, constant=True)


@form("true", "false", "none")
def _keyword(scope: Scope, node: Node) -> Code:
    return Code(repr(literal(node)), NOTHING if node.kind == "none" else FLAG, constant=True)


@form("text")
def _text(scope: Scope, node: Node) -> Code:
    return text(scope, node.parts[0])


def text(scope: Scope, token: Node) -> Code:
    pattern, facts = template(scope, token)
    if facts.text == "[]":
        plain = pattern.format()
        return Code(repr(plain), quoted(plain, token.where), constant=True)
    return Code(f"text({pattern!r}, {facts.text})", TEXT, facts.cost + EFFECT_COST, facts.constant)


def template(scope: Scope, token: Node) -> tuple[str, Code]:
    """Text as a format string whose only fields are numbered, and the facts to fill them."""
    facts: list[Code] = []

    def fill(found: re.Match[str]) -> str:
        if found[0] in ("{{", "}}"):
            return found[0]
        start = evolve(
            token.where, column=token.where.column + 1 + found.start(), width=len(found[0])
        )
        if not re.fullmatch(r"\{[A-Za-z_][A-Za-z0-9_]*(\.[A-Za-z_][A-Za-z0-9_]*){0,8}\}", found[0]):
            raise InputError(
                "Braces hold a name, as in {round} or {target.name}. Work anything else out "
                "with 'let' first, and write {{ or }} for a brace itself.",
                start,
            )
        path = _dotted(found[0][1:-1], start)
        fact = expression(scope, path)
        if isinstance(fact.kind, ListOf):
            fact = evolve(fact, text=f"list({fact.text})")
        if fact is not WRONG and (unit := _unit_spoken_of(scope, path)):
            fact = made_of(f"concerning({unit.text}, {fact.text})", TEXT, unit, fact)
        facts.append(fact)
        return f"{{f{len(facts) - 1}}}"

    pattern = re.sub(r"\{\{|\}\}|\{[^{}]*\}|[{}]", fill, token.unquoted)
    return pattern, made_of(f"[{', '.join(fact.text for fact in facts)}]", ListOf(UNKNOWN), *facts)


def _unit_spoken_of(scope: Scope, path: Node) -> Code | None:
    """The unit that a placeholder such as `{target.at}` gives away."""
    while path.kind == "field" and not lookups.section_of(scope, path.parts[0]):
        path = path.parts[0]
        if present((owner := expression(scope, path)).kind) == scope.context.vocabulary.unit:
            return owner
    return None


def _dotted(path: str, braces: Location) -> Node:
    node: Node | None = None
    for found in re.finditer(r"\w+", path):
        token = Node(
            "NAME",
            evolve(braces, column=braces.column + 1 + found.start(), width=len(found[0])),
            text=found[0],
        )
        where = evolve(braces, column=braces.column + 1, width=found.end())
        node = Node("field", where, (node, token)) if node else Node("name", where, (token,))
    assert node is not None
    return node


@form("name")
def _name(scope: Scope, node: Node) -> Code:
    return lookups.read_name(scope, node.parts[0])


@form("field")
def _field(scope: Scope, node: Node) -> Code:
    place = field_place(scope, node)
    return lookups.read(scope, place) if place else WRONG


def field_place(scope: Scope, node: Node) -> Place | None:
    owner_node, token = node.parts
    if section := lookups.section_of(scope, owner_node):
        return lookups.place_on(scope, Code("b", UNKNOWN), section, token)
    owner = certain(expression(scope, owner_node), owner_node)
    return None if owner.kind == UNKNOWN else lookups.place_on(scope, owner, owner.kind.name, token)


@form("index")
def _index(scope: Scope, node: Node) -> Code:
    owner_node, key_node = node.parts
    name = owner_node.parts[0] if owner_node.kind == "name" else None
    table = name and name.text not in scope.variables and scope.definitions.find(name.text, name)
    if table and table.form == "table":
        key = expect(scope, key_node, table.given["key"], f"The table '{table.name}' is read by")
        return Code(
            f"{scope.definitions.code(table)}(b, {key.text})", table.returns, key.cost + table.cost
        )
    owner = certain(expression(scope, owner_node), owner_node)
    if isinstance(owner.kind, MapOf):
        key = expect(scope, key_node, owner.kind.key, "This is looked up by")
        blank = False if owner.kind.item == FLAG else 0
        return made_of(f"{owner.text}.get({key.text}, {blank})", owner.kind.item, owner, key)
    owner, item = as_list(owner, owner_node, "Square brackets look into a table or")
    place = expect(scope, key_node, WHOLE, "A list is looked into by")
    return made_of(f"nth({owner.text}, {place.text})", item, owner, place)


@form("list")
def _list(scope: Scope, node: Node) -> Code:
    if not node.parts:
        return Code("()", EMPTY_LIST, constant=True)
    if [part.kind for part in node.parts] in (["each_of"], ["filtered"]):
        return expression(scope, node.parts[0])
    items, kind = alike(scope, [(expression(scope, part), part) for part in node.parts], "a list")
    if isinstance(present(kind), ListOf | MapOf):
        raise InputError("A list cannot hold lists.", node.where)
    return made_of(f"({''.join(f'{item.text}, ' for item in items)})", ListOf(kind), *items)


def alike(scope: Scope, values: Sequence[tuple[Code, Node]], where: str) -> tuple[list[Code], Kind]:
    """Values that must be of one kind, as that kind."""
    kind: Kind = UNKNOWN
    for code, node in values:
        if (shared := common(kind, code.kind)) is None:
            raise InputError(
                f"This is {described(code.kind)}, but {where} that starts with {described(kind)} "
                "must go on with the same.",
                node.where,
            )
        kind = shared
    return [convert(scope.context, code, kind, node, "This must be") for code, node in values], kind


@form("span")
def _span(scope: Scope, node: Node) -> Code:
    low, high = (expect(scope, part, WHOLE, "A range needs") for part in node.parts)
    return made_of(f"span({low.text}, {high.text})", ListOf(WHOLE), low, high)


@form("each_of", "filtered")
def _each(scope: Scope, node: Node) -> Code:
    if node.kind == "each_of":
        result, name, among, where = node.parts
    else:
        head, where = node.parts
        if head.kind != "member" or head.parts[0].kind != "name":
            raise InputError("Before 'where', name each thing: each in list where ...", head.where)
        result, among = head.parts
        name = result.parts[0]
    inner, variable, items = going_through(scope, name, among)
    test, value = condition(inner, where, "where"), expression(inner, result)
    if isinstance(present(value.kind), ListOf | MapOf):
        raise InputError("A list cannot hold lists.", result.where)
    source = f"paid(b, {items.text}, {test.cost + value.cost + 2})"
    value = kept_in_bounds(value)
    return Code(
        f"[{value.text} for {variable} in {source} if {test.text}]",
        ListOf(value.kind),
        items.cost + 10,
    )


def going_through(scope: Scope, name: Node, among: Node) -> tuple[Scope, str, Code]:
    """The scope inside a loop, the Python name of its variable, and the list."""
    item: Kind
    items, item = WRONG, UNKNOWN
    with scope.context.collecting():
        items, item = as_list(expression(scope, among), among, "'in' needs")
    variable = Variable(scope.context.fresh("v"), item, "Each thing in turn.", name.where)
    return scope.declaring(free_name(name), variable), variable.code, items


@form("within")
def _within(scope: Scope, node: Node) -> Code:
    unit = scope.context.vocabulary.unit
    among = expect(scope, node.parts[0], ListOf(unit), "'within' chooses from")
    reach = numeric(scope, node.parts[1], "'within' needs")
    origin = expect(scope, node.parts[2], unit, "'within' measures from")
    text = f"within(b, {measure(scope.context, node)}, {among.text}, {reach.text}, {origin.text})"
    return Code(text, ListOf(unit), among.cost + reach.cost + origin.cost + CALL_COST)


@form("without")
def _without(scope: Scope, node: Node) -> Code:
    items, item = as_list(expression(scope, node.parts[0]), node.parts[0], "'without' needs")
    unwanted = expression(scope, node.parts[1])
    comparable(scope.context, evolve(items, kind=item), unwanted, node)
    return Code(
        f"without(b, {items.text}, {unwanted.text})", items.kind, items.cost + unwanted.cost + 10
    )


@form("member", "outside")
def _member(scope: Scope, node: Node) -> Code:
    thing = expression(scope, node.parts[0])
    items, item = as_list(expression(scope, node.parts[1]), node.parts[1], "'in' needs")
    comparable(scope.context, thing, evolve(items, kind=item), node)
    short = node.parts[1].kind == "list" or (node.parts[1].kind == "span" and thing.kind == WHOLE)
    among = items.text if short else f"paid(b, {items.text}, 1)"
    operator = "in" if node.kind == "member" else "not in"
    code = made_of(f"({thing.text} {operator} {among})", FLAG, thing, items)
    return evolve(code, constant=code.constant and short)


@form("comparison")
def _comparison(scope: Scope, node: Node) -> Code:
    left_node, operator, right_node = node.parts
    if operator.text not in ("==", "!="):
        left, right = (
            numeric(scope, each, f"'{operator.text}' needs") for each in (left_node, right_node)
        )
        return made_of(f"({left.text} {operator.text} {right.text})", FLAG, left, right)
    left, right = expression(scope, left_node), expression(scope, right_node)
    if isinstance(present(comparable(scope.context, left, right, node)), ListOf):
        left, right = (
            Code(
                f"list(paid(b, {certain(*each).text}, 2))",
                UNKNOWN,
                each[0].cost + 5,
            )
            for each in ((left, left_node), (right, right_node))
        )
    return made_of(f"({left.text} {operator.text} {right.text})", FLAG, left, right)


@form("either", "both")
def _logic(scope: Scope, node: Node) -> Code:
    keyword = "or" if node.kind == "either" else "and"
    left, right = (condition(scope, part, keyword) for part in node.parts)
    return made_of(f"({left.text} {keyword} {right.text})", FLAG, left, right)


@form("negated")
def _negated(scope: Scope, node: Node) -> Code:
    inner = condition(scope, node.parts[0], "not")
    return made_of(f"(not {inner.text})", FLAG, inner)


@form("conditional")
def _conditional(scope: Scope, node: Node) -> Code:
    test = condition(scope, node.parts[1], "if")
    (yes, no), kind = alike(
        scope, [(expression(scope, part), part) for part in node.parts[::2]], "a choice"
    )
    return made_of(f"({yes.text} if {test.text} else {no.text})", kind, yes, test, no)


@form("negative")
def _negative(scope: Scope, node: Node) -> Code:
    inner = numeric(scope, node.parts[1], "'-' needs")
    return made_of(f"(-{inner.text})", WHOLE if is_whole(inner.kind) else DECIMAL, inner)


@form("arithmetic")
def _arithmetic(scope: Scope, node: Node) -> Code:
    left_node, operator, right_node = node.parts
    values = [(certain(expression(scope, each), each), each) for each in (left_node, right_node)]
    if operator.text == "+" and any(isinstance(code.kind, ListOf) for code, _ in values):
        (left, right), kind = alike(scope, values, "a sum")
        return Code(f"joined(b, {left.text}, {right.text})", kind, left.cost + right.cost + 10)
    left, right = (as_number(scope.context, *each, f"'{operator.text}' needs") for each in values)
    if operator.text in "/%" and right_node.kind == "number" and literal(right_node) == 0:
        raise InputError("This divides by zero.", right_node.where)
    if UNKNOWN in (left.kind, right.kind):
        return WRONG
    whole = is_whole(left.kind) and is_whole(right.kind)
    sign = "//" if operator.text == "/" and whole else operator.text
    code = made_of(f"({left.text} {sign} {right.text})", WHOLE if whole else DECIMAL, left, right)
    by_a_small_number = any(each.kind == "number" and literal(each) <= 100 for each in node.parts)
    return kept_in_bounds(code) if sign == "/" or (sign == "*" and not by_a_small_number) else code


@form("call")
def _call(scope: Scope, node: Node) -> Code:
    context = scope.context
    token, *given = node.parts
    name = token.text
    if definition := scope.definitions.find(name, token):
        if definition.form == "table":
            raise InputError(f"A table is read with square brackets: {name}[...]", node.where)
        if definition.form == "routine":
            scope.refuse_if_pure(node, f"run '{name}'")
        passed = arguments(scope, node, name, definition.given, given)
        cost = passed.cost + definition.cost
        return Code(
            f"{scope.definitions.code(definition)}({passed.text})", definition.returns, cost
        )
    if function := FUNCTIONS.get(name):
        context.mention(token, f"{function.usage}\n{function.about}")
        values = [(expression(scope, each), each) for each in given]
        text, kind = function.compile(Call(context, name, node, values))
        code = made_of(text, kind, *(value for value, _ in values))
        return evolve(code, cost=code.cost + 5, constant=code.constant and "(b, " not in text)
    callable_words = context.vocabulary.with_role("value", "query", "effect", "procedure")
    word = context.vocabulary.words.get(name)
    if word is None:
        known = [*scope.definitions.names(), *FUNCTIONS, *callable_words]
        raise context.unknown(
            token, f"{context.vocabulary.title} has no effect or function called '{name}'.", known
        )
    if name not in callable_words:
        advice = (
            f"Test it with 'may {name}(...)'" if word.pure else f"React to it with 'on {name}:'"
        )
        raise InputError(
            f"'{name}' is {'a permission' if word.pure else 'an event'}. {advice}.", token.where
        )
    if not word.pure:
        scope.refuse_if_pure(node, f"use '{name}', which changes the game")
    return _invoked(scope, node, word)


@form("may")
def _may(scope: Scope, node: Node) -> Code:
    token = node.parts[0].parts[0]
    code = _invoked(scope, node.parts[0], word_named(scope, token, "permission"))
    return Code(f"({code.text} is None)", FLAG, code.cost)


def word_named(scope: Scope, token: Node, role: str) -> Word:
    context = scope.context
    vocabulary = context.vocabulary
    word = vocabulary.words.get(token.text)
    if word and word.role == role:
        context.mention(token, word_line(word))
        return word
    if word:
        uses = {"value": "modify", "permission": "forbid", "event": "on", "procedure": "wrap"}
        advice = f" Try '{uses[word.role]} {word.name}'." if word.role in uses else ""
        message = f"'{word.name}' is {with_article(word.role)}, not {with_article(role)}.{advice}"
        raise InputError(message, token.where)
    known = [name for name, each in vocabulary.words.items() if each.role == role]
    raise context.unknown(token, f"{vocabulary.title} has no {role} called '{token.text}'.", known)


def _invoked(scope: Scope, node: Node, word: Word) -> Code:
    token, *given = node.parts
    scope.context.mention(token, word_line(word))
    passed = arguments(scope, node, word.name, word.given, given, heavy=not word.pure)
    # Anything but a query can run other rules, so its cost is enough to make the handler pay.
    cost = passed.cost + _COSTS.get(word.role, EFFECT_COST)
    returns = NO_VALUE if word.returns == NOTHING else word.returns
    return lookups.called(f"{scope.context.bind(word.call)}({passed.text})", returns, cost)


@form("proceed")
def _proceed(scope: Scope, node: Node) -> Code:
    word = scope.wrapped
    if word is None:
        raise InputError(
            "'proceed' runs the procedure that is being wrapped, so it belongs under 'wrap'.",
            node.where,
        )
    passed = Code(", ".join(["b", *scope.arguments]), UNKNOWN)
    if node.parts:
        passed = arguments(scope, node, "proceed", word.given, node.parts, heavy=True)
    returns = NO_VALUE if word.returns == NOTHING else word.returns
    # It may be a whole phase's work, which a loop must not be able to repeat for nothing.
    whole_phase = ListOf(scope.context.vocabulary.unit) in word.given.values()
    cost = passed.cost + (50 * _COST_PER_UNIT_PASSED if whole_phase else 3 * EFFECT_COST)
    return Code(f"proceed({passed.text})", returns, cost)


def arguments(
    scope: Scope,
    node: Node,
    name: str,
    wanted: Mapping[str, Kind],
    given: Sequence[Node],
    heavy: bool = False,
) -> Code:
    """The arguments of a call, board first. Any at the end that may be none can be left out.

    A `heavy` call may do a phase's work for each unit that it is passed.
    """
    left_out = list(wanted.values())[len(given) :]
    if len(given) > len(wanted) or not all(isinstance(kind, Maybe) for kind in left_out):
        raise InputError(f"'{name}' is written {signature(name, wanted)}", node.where)
    codes = [
        expect(scope, each, kind, f"The '{parameter}' of '{name}' must be")
        for each, (parameter, kind) in zip(given, wanted.items(), strict=False)
    ]
    units = ListOf(scope.context.vocabulary.unit)
    for index, code in enumerate(codes):
        if heavy and code.kind == units:
            codes[index] = evolve(code, text=f"paid(b, {code.text}, {_COST_PER_UNIT_PASSED})")
    texts = ["b", *(kept_in_bounds(code).text for code in codes), *["None"] * len(left_out)]
    return Code(", ".join(texts), UNKNOWN, sum(code.cost for code in codes))


@form("roll")
def _roll(scope: Scope, node: Node) -> Code:
    scope.refuse_if_pure(node, "roll dice")
    each, dice, keep, reroll, bonus, stream, owner_node = node.parts

    def amount(part: Node) -> Code:
        return expect(scope, part, WHOLE, "Dice need")

    count_node, token, *sides_node = dice.parts
    count, _, sides = token.text.partition("d")
    if count and count_node:
        raise InputError("Give the number of dice once: 2d6, or n d6.", dice.where)
    if (
        len(token.text) > 12
        or int(count or 1) > MOST_DICE
        or not 1 <= int(sides or 1) <= MOST_SIDES
    ):
        raise InputError(
            f"A roll has at most {MOST_DICE:,} dice, of 1 to {MOST_SIDES:,} sides.", token.where
        )
    unit = optional(scope.context.vocabulary.unit)
    parts = [
        expect(scope, owner_node, unit, "Dice are rolled for")
        if owner_node
        else Code("None", unit),
        Code(repr(stream.text.lower()), TEXT),
        amount(count_node) if count_node else Code(str(int(count or 1)), WHOLE),
        amount(sides_node[0]) if sides_node else Code(str(int(sides)), WHOLE),
        amount(reroll.parts[0]) if reroll else Code("0", WHOLE),
        amount(keep.parts[1]) if keep and keep.parts[1] else Code("1" if keep else "None", WHOLE),
        Code(repr(bool(keep) and keep.parts[0].words == ["highest"]), FLAG),
    ]
    faces = f"roll(b, {', '.join(part.text for part in parts)})"
    cost = EFFECT_COST + sum(part.cost for part in parts)
    added = f" {bonus.parts[0].text} {amount(bonus.parts[1]).text}" if bonus else ""
    if each:
        return Code(f"[face{added} for face in {faces}]", ListOf(WHOLE), cost)
    return Code(f"(total({faces}){added})", WHOLE, cost)


@form("ask")
def _ask(scope: Scope, node: Node) -> Code:
    scope.refuse_if_pure(node, "ask a question")
    return question(scope, someone(scope, node.parts[0], "A question is put to"), node.parts[1])


def someone(scope: Scope, node: Node, place: str) -> Code:
    """A unit or a side."""
    code = certain(expression(scope, node), node)
    unit = scope.context.vocabulary.unit
    if code.kind in (unit, UNKNOWN):
        return code
    if common(code.kind, SIDE) != SIDE:
        raise InputError(
            f"{place} a {unit.name} or a side, but this is {described(code.kind)}.", node.where
        )
    return convert(scope.context, code, SIDE, node, place)


def question(scope: Scope, who: Code, node: Node) -> Code:
    prompt, options_node, kind_name, default_node = node.parts
    pattern, facts = template(scope, prompt)
    kind: Kind
    if options_node is None:
        options, kind = Code("(False, True)", ListOf(FLAG)), FLAG
        default = expect(
            scope,
            default_node,
            FLAG,
            "With no 'from', the answer is yes or no, so the default must be",
        )
    else:
        options, item = as_list(expression(scope, options_node), options_node, "'from' needs")
        default = expression(scope, default_node)
        kind = comparable(
            scope.context, evolve(options, kind=item, constant=False), default, default_node
        )
        options = convert(scope.context, options, ListOf(kind), options_node, "'from' needs")
        default = convert(scope.context, default, kind, default_node, "The default must be")
    parts = [
        who.text,
        repr(kind_name.text.lower()),
        repr(pattern),
        facts.text,
        options.text,
        default.text,
    ]
    cost = 4 * EFFECT_COST + sum(part.cost for part in (who, facts, options, default))
    return Code(f"ask(b, {', '.join(parts)})", kind, cost)
