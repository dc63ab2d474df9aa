"""The built-in functions, such as `count` and `nearest`. `FUNCTIONS` lists them."""

from collections.abc import Callable, Sequence

from attrs import frozen

from orlop import InputError
from orlop._model import DECIMAL, FLAG, WHOLE, Board, Kind, ListOf, Unit
from orlop._rules import rulebook_of
from orlop_dsl.compiler.conversions import convert, not_none
from orlop_dsl.compiler.scope import Code, Context
from orlop_dsl.declarations.kinds import (
    EMPTY_LIST,
    UNKNOWN,
    described,
    is_number,
    is_whole,
    optional,
)
from orlop_dsl.syntax.tree import Node


@frozen
class Call:
    context: Context
    name: str
    node: Node
    arguments: Sequence[tuple[Code, Node]]

    def only(self, count: int) -> Sequence[tuple[Code, Node]]:
        if len(self.arguments) != count:
            raise InputError(
                f"'{self.name}' is written {FUNCTIONS[self.name].usage}", self.node.where
            )
        return self.arguments

    def list(self) -> tuple[str, Kind]:
        """The only argument, as a list that is paid for, and the kind of its items."""
        code, item = as_list(*self.only(1)[0], f"'{self.name}' needs")
        return f"paid(b, {code.text}, 2)", item

    def numbers(self) -> tuple[str, Kind]:
        text, item = self.list()
        if not is_number(item):
            raise InputError(
                f"'{self.name}' needs a list of numbers, but each of these is {described(item)}. "
                f"Say which number: {self.name}(each.number for each in list)",
                self.arguments[0][1].where,
            )
        return text, WHOLE if is_whole(item) else DECIMAL


@frozen
class Function:
    usage: str
    about: str
    compile: Callable[[Call], tuple[str, Kind]]


def as_list(code: Code, node: Node, message_start: str) -> tuple[Code, Kind]:
    code = not_none(code, node)
    if code.kind == UNKNOWN:
        return code, UNKNOWN
    if code.kind == EMPTY_LIST:
        raise InputError("This list is always empty.", node.where)
    if not isinstance(code.kind, ListOf):
        raise InputError(f"{message_start} a list, but this is {described(code.kind)}.", node.where)
    return code, code.kind.item


def as_number(context: Context, code: Code, node: Node, message_start: str) -> Code:
    code = not_none(code, node)
    if not is_number(code.kind):
        raise InputError(
            f"{message_start} a number, but this is {described(code.kind)}.", node.where
        )
    return code


def measure(context: Context, node: Node) -> str:
    """The ruleset's own way of finding how far apart two units are."""
    if distance := context.vocabulary.words.get("distance"):
        return context.bind(distance.call)
    raise InputError(f"{context.vocabulary.title} has no distances.", node.where)


def _count(call: Call) -> tuple[str, Kind]:
    needs = "'count' needs"
    return f"len({as_list(*call.only(1)[0], needs)[0].text})", WHOLE


def _sum(call: Call) -> tuple[str, Kind]:
    text, kind = call.numbers()
    return f"total({text})", kind


def _any(call: Call) -> tuple[str, Kind]:
    text, item = call.list()
    return f"any({text})" if item == FLAG else f"(len({text}) > 0)", FLAG


def _all(call: Call) -> tuple[str, Kind]:
    text, item = call.list()
    if item not in (FLAG, UNKNOWN):
        raise InputError("'all' is written all(condition for each in list)", call.node.where)
    return f"all({text})", FLAG


def _extreme(call: Call) -> tuple[str, Kind]:
    function = "least" if call.name == "min" else "most"
    if len(call.arguments) < 2:
        text, kind = call.numbers()
        return f"{function}({text})", optional(kind)
    numbers = [as_number(call.context, *each, f"'{call.name}' needs") for each in call.arguments]
    kind = WHOLE if all(is_whole(each.kind) for each in numbers) else DECIMAL
    return f"{function}([{', '.join(each.text for each in numbers)}])", kind


def _first(call: Call) -> tuple[str, Kind]:
    text, item = call.list()
    return f"first({text})", optional(item)


def _sorted(call: Call) -> tuple[str, Kind]:
    text, kind = call.numbers()
    return f"sorted(paid(b, {text}, 5))", ListOf(kind)


def _nearest(call: Call) -> tuple[str, Kind]:
    context = call.context
    unit = context.vocabulary.unit
    (among, among_node), (origin, origin_node) = call.only(2)
    among = convert(context, among, ListOf(unit), among_node, "'nearest' needs")
    origin = convert(context, origin, unit, origin_node, "'nearest' measures from")
    # A family's games count distance differently, but only its order matters here.
    in_a_family = context.library.ruleset.families and "distance" not in context.vocabulary.words
    distance = context.bind(_measured) if in_a_family else measure(context, call.node)
    return f"nearest(b, {distance}, {among.text}, {origin.text})", optional(unit)


def _measured(board: Board, one: Unit, other: Unit) -> float:
    return rulebook_of(board).ruleset.measures.distance(board, one, other)


def _of_a_number(call: Call) -> tuple[str, Kind]:
    number = as_number(call.context, *call.only(1)[0], f"'{call.name}' needs")
    function = {"abs": "abs", "round_down": "floor", "round_up": "ceil"}[call.name]
    kind = DECIMAL if function == "abs" and number.kind == DECIMAL else WHOLE
    return f"{function}({number.text})", kind


FUNCTIONS = {
    "count": Function("count(list)", "How many things a list holds.", _count),
    "sum": Function("sum(numbers)", "The total of a list of numbers.", _sum),
    "any": Function("any(list)", "Whether a list holds anything, or any condition is true.", _any),
    "all": Function("all(conditions)", "Whether every condition in a list is true.", _all),
    "min": Function(
        "min(a, b)", "The least of some numbers, or of a list (none if empty).", _extreme
    ),
    "max": Function(
        "max(a, b)", "The most of some numbers, or of a list (none if empty).", _extreme
    ),
    "first": Function("first(list)", "The first thing in a list, or none.", _first),
    "sorted": Function("sorted(numbers)", "A list of numbers, lowest first.", _sorted),
    "nearest": Function(
        "nearest(list, unit)",
        "The other unit that is nearest, or none. The first wins a tie.",
        _nearest,
    ),
    "abs": Function("abs(number)", "A number without its sign.", _of_a_number),
    "round_down": Function("round_down(number)", "The whole number at or below.", _of_a_number),
    "round_up": Function("round_up(number)", "The whole number at or above.", _of_a_number),
}
