"""All that a compiled rule can call, apart from its vocabulary. It has no Python builtins."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, TypeVar

from orlop import Decision
from orlop._base import HIDDEN_NAMES_NOT_OFFERED, LARGEST_NUMBER, RuleFault, listing
from orlop._model import (
    UNSEEN,
    Board,
    Preview,
    Question,
    Unit,
    Wording,
    immutable,
    in_words,
    label,
    may_know,
    outward,
    units_in,
)
from orlop._rules import amended, round_down, set_for_rounds

F = TypeVar("F", bound=Callable[..., Any])

LONGEST_LIST = 250_000
LONGEST_TEXT = 2_000

EXPORTS: dict[str, Any] = {
    "__builtins__": {},
    **{each.__name__: each for each in (abs, all, any, len, list, sorted)},
    "set_for_rounds": set_for_rounds,
    "amended": amended,
    "floor": round_down,
    "ceil": lambda number: -round_down(-number),
}


def exported(function: F) -> F:
    EXPORTS[function.__name__] = function
    return function


@exported
def bounded(number: float) -> float:
    if -LARGEST_NUMBER <= number <= LARGEST_NUMBER:
        return number
    raise RuleFault(f"works out a number past the limit of {LARGEST_NUMBER:,}")


@exported
def some(value: Any, name: str) -> Any:
    if value is None:
        raise RuleFault(f"uses '{name}' when it is none. Check first that it is not")
    return value


@exported
def paid(board: Board, items: Sequence[Any], each: int) -> Sequence[Any]:
    """A list, once the work of going through it is paid for."""
    board.spend(len(items) * each)
    return items


@exported
def searched(board: Board, items: Sequence[Any]) -> Sequence[Any]:
    """A list that the ruleset may have looked at every unit to make."""
    board.spend(len(items) + len(board.units))
    return items


@exported
def span(first: int, last: int) -> range:
    if last - first >= LONGEST_LIST:
        raise RuleFault(f"counts through more than {LONGEST_LIST:,} numbers")
    return range(first, last + 1)


@exported
def joined(board: Board, one: Sequence[Any], other: Sequence[Any]) -> Sequence[Any]:
    if len(one) + len(other) > LONGEST_LIST:
        raise RuleFault(f"makes a list of more than {LONGEST_LIST:,} things")
    return paid(board, [*one, *other], 1)


@exported
def without(board: Board, items: Sequence[Any], item: Any) -> list[Any]:
    rest = list(paid(board, items, 2))
    if item in rest:
        rest.remove(item)
    return rest


@exported
def nth(items: Sequence[Any], place: int) -> Any:
    if not 1 <= place <= len(items):
        raise RuleFault(f"asks for item {place} of a list of {len(items)}")
    return items[place - 1]


@exported
def first(items: Sequence[Any]) -> Any:
    return items[0] if items else None


@exported
def total(items: Iterable[float]) -> float:
    # Added one by one, because Python's own sum rounds differently from version to version.
    result: float = 0
    for item in items:
        result += item
    return bounded(result)


@exported
def least(items: Sequence[float]) -> float | None:
    return min(items, default=None)


@exported
def most(items: Sequence[float]) -> float | None:
    return max(items, default=None)


@exported
def nearest(board: Board, distance: Callable[..., float], units: Sequence[Unit], unit: Unit) -> Any:
    others = (other for other in paid(board, units, 20) if other is not unit)
    return min(others, key=lambda other: distance(board, unit, other), default=None)


@exported
def within(
    board: Board, distance: Callable[..., float], units: Sequence[Unit], reach: float, unit: Unit
) -> list[Unit]:
    others = (other for other in paid(board, units, 20) if other is not unit)
    return [other for other in others if distance(board, unit, other) <= reach]


@exported
def a_side(board: Board, side: str) -> str:
    if side not in board.sides:
        raise RuleFault(f"names the side '{side}', but this game has {listing(board.sides)}")
    return side


@exported
def an_entry(board: Board, catalogue: str, id: Any) -> Any:
    if id not in board.rules.tables[catalogue]:
        raise RuleFault(f"names the {catalogue} {id}, which is not in this game")
    return id


@exported
def roll(
    board: Board,
    owner: Unit | None,
    stream: str,
    count: int,
    sides: int,
    reroll_below: int,
    keep: int | None,
    highest: bool,
) -> list[int]:
    faces = board.roll(owner, stream, sides, count)
    if low := [place for place, face in enumerate(faces) if face < reroll_below]:
        for place, face in zip(low, board.roll(owner, stream, sides, len(low)), strict=True):
            faces[place] = face
    return faces if keep is None else sorted(faces, reverse=highest)[: max(keep, 0)]


@exported
def unused(board: Board, key: str, owner: Unit | str | None, each_round: bool) -> bool:
    """Whether a limited block may still run."""
    last = board.state.get(f"{key}@{outward(owner) or ''}")
    return last is None or (each_round and last != board.round)


@exported
def use_up(board: Board, key: str, owner: Unit | str | None, each_round: bool) -> None:
    board.state[f"{key}@{outward(owner) or ''}"] = board.round


class _Text(Wording):
    """A rule's text. Of the units that it speaks of, the `braced` were put in by braces.

    Only those keep it from being an option, since a stored game may have chosen a bare name.
    """

    braced: tuple[Unit, ...] = ()


def _braced(fact: Any) -> list[Unit]:
    if isinstance(fact, list | tuple):
        return [unit for item in fact for unit in _braced(item)]
    return list(fact.braced) if isinstance(fact, _Text) else units_in(fact)


def _worded(words: str, facts: Sequence[Any]) -> str:
    result = _Text(words)
    # Each only once, or text that is built from itself would double its units every time.
    result.units = tuple(dict.fromkeys(units_in(facts)))
    result.braced = tuple(dict.fromkeys(_braced(facts)))
    return result


@exported
def text_of(unit: Unit, value: str | Sequence[str] | None) -> Any:
    """Some text that was read from a unit, or a list of it, as speaking of that unit."""
    if not isinstance(value, str):
        return value and [text_of(unit, item) for item in value]
    result = _Text(value)
    result.units = (unit,)
    return result


@exported
def text(template: str, facts: Sequence[Any]) -> str:
    words = template.format_map({f"f{place}": in_words(fact) for place, fact in enumerate(facts)})
    if len(words) > LONGEST_TEXT:
        raise RuleFault(f"writes text of more than {LONGEST_TEXT:,} characters")
    return _worded(words, facts)


@exported
def concerning(unit: Unit, fact: Any) -> str:
    return _worded(in_words(fact), [unit, fact])


@exported
def say(
    board: Board, rule: str, template: str, facts: Sequence[Any], to: Unit | str | None
) -> None:
    board.spend(_size(facts))
    if board.logging:
        named = {f"f{place}": fact for place, fact in enumerate(facts)}
        board.umpire.say(template, named, to.side if isinstance(to, Unit) else to, rule)


@exported
def ask(
    board: Board,
    who: Unit | str,
    kind: str,
    template: str,
    facts: Sequence[Any],
    options: Sequence[Any],
    default: Any,
) -> Any:
    """The option chosen. A unit that the side cannot see is neither offered nor named."""
    side = who.side if isinstance(who, Unit) else who

    def seen(thing: Any) -> bool:
        return all(board.sees(side, unit) for unit in units_in(thing))

    def masked(fact: Any) -> Any:
        if isinstance(fact, list):
            return [masked(item) for item in fact]
        if isinstance(fact, Unit):
            return board.name_of(fact) if seen(fact) else UNSEEN
        return fact if seen(fact) else "(unseen)"

    board.spend(50 * len(options) + _size(facts))
    options = [None, *options] if default is None else options
    if board.rules.edition < HIDDEN_NAMES_NOT_OFFERED:
        offered = list(dict.fromkeys(each for each in options if seen(_braced(each))))
    else:
        offered = list(dict.fromkeys(each for each in options if may_know(board, side, each)))
    if not offered:
        return default
    prompt = text(template, [masked(fact) for fact in facts]).replace("{", "{{").replace("}", "}}")
    sent = outward(immutable(offered))
    usual = sent[offered.index(default) if default in offered else 0]
    return offered[sent.index(board.ask(Question(kind, prompt, _preview), who, sent, usual))]


@exported
def ask_secretly(
    board: Board, askees: Sequence[Unit | str], put: Callable[[Any], Any]
) -> list[tuple[Any, Any]]:
    """Each unit or side with its answer, once every answer is in."""

    def answers(side: str) -> dict[Any, Any]:
        return {each: put(each) for each in askees if getattr(each, "side", each) == side}

    given = {each: answer for own in board.sealed(answers).values() for each, answer in own.items()}
    return [(each, given[each]) for each in askees]


def _size(facts: Sequence[Any]) -> int:
    return sum(20 * len(fact) for fact in facts if isinstance(fact, list | Mapping))


def _preview(board: Board, decision: Decision, option: Any) -> Preview:
    unit = board.units.get(option) if isinstance(option, str) else None
    return Preview(unit.name, target=unit.id) if unit else Preview(label(option))
