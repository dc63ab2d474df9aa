"""The part of a case that scripts single rounds: its `by_round`."""

from attrs import frozen

from orlop._base import LONGEST_GAME, InputError, Location, Node, Pairs, as_pairs
from orlop._formats.cases.script import ScriptedDice, ScriptedOrders
from orlop._model import WHOLE, RecordOf, Unread
from orlop._rules import Reader


@frozen
class RoundScript:
    orders: ScriptedOrders
    dice: ScriptedDice
    expect: Pairs
    where: Location | None


@frozen
class _RoundKeys:
    orders: Unread = Pairs(())
    dice: Unread = Pairs(())
    expect: Unread = Pairs(())


def read_rounds(node: Node, reader: Reader) -> dict[int, RoundScript]:
    rounds: dict[int, RoundScript] = {}
    for key, value in as_pairs(node).pairs:
        number = reader.read(key, WHOLE)
        if not 1 <= number <= LONGEST_GAME:
            raise InputError(f"A round's number is from 1 to {LONGEST_GAME:,}.", key.where)
        if number in rounds:
            raise InputError(f"Round {number} is given twice.", key.where)
        keys: _RoundKeys = reader.read(value, RecordOf(_RoundKeys))
        expect = as_pairs(keys.expect)
        if refused := expect.get("refused"):
            raise InputError(
                "A refusal ends the case, so put 'refused' in the case's own 'expect'.",
                refused.where,
            )
        dice = ScriptedDice.read(keys.dice, reader, key.where)
        rounds[number] = RoundScript(ScriptedOrders(keys.orders), dice, expect, key.where)
    return rounds
