"""`roll`, with all its options."""

from orlop import InputError
from orlop._base import MOST_DICE, MOST_SIDES
from orlop._model import FLAG, TEXT, WHOLE, ListOf
from orlop_dsl.compiler.expressions.dispatch import EFFECT_COST, expect, form
from orlop_dsl.compiler.scope import Code, Scope
from orlop_dsl.declarations.kinds import optional
from orlop_dsl.syntax.tree import Node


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
