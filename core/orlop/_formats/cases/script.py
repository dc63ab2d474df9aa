"""The orders and dice that a case feeds to a game."""

from collections.abc import Callable, Collection, Iterator

from attrs import Factory, define, evolve

from orlop._base import (
    IllegalDecision,
    InputError,
    Items,
    Location,
    Node,
    OrlopError,
    Pairs,
    Scalar,
    as_pairs,
    listing,
    slug,
    spelt,
    suggest,
)
from orlop._model import WHOLE, Board, Decision, Dice, ListOf, label
from orlop._players import Seat
from orlop._rules import Reader


class Refused(OrlopError):
    """An order in the script that is illegal, or that nobody asked for."""

    def __init__(self, who: str, message: str, where: Location | None) -> None:
        super().__init__(message, where)
        self.who = who


class Mismatch(OrlopError):
    """A game that does not go as its case says."""


class WrongDiceCount(Mismatch):
    """A game that rolls more dice than its case gives, or fewer."""


class NotRefused(Mismatch):
    """A game that takes an order which its case expects to be refused."""


@define
class _Order:
    who: str
    kind: str
    nodes: tuple[Node, ...]
    standing: bool
    """Whether it is one answer, given whenever it is legal, and not a list to give in turn."""
    round: int = -1
    given: int = 0
    most_given: int = 0
    obstacle: str = ""


class ScriptedOrders:
    def __init__(self, node: Node) -> None:
        self.otherwise: Callable[[Decision], object] = lambda decision: decision.default
        """Answers a decision for which there is no order."""
        self.first: ScriptedOrders | None = None
        """The present round's own orders, which take the place of the same kinds here."""
        self._asked: dict[str, set[str]] = {}
        self._orders: dict[tuple[str, str], _Order] = {}
        for who, kinds in as_pairs(node).pairs:
            for kind, answer in as_pairs(kinds).pairs:
                nodes = answer.items if isinstance(answer, Items) else (answer,)
                order = _Order(who.text, kind.text, nodes, not isinstance(answer, Items))
                self._orders[slug(who.text), slug(kind.text)] = order

    def choose(self, seat: Seat[Board], decision: Decision) -> object:
        who = decision.unit or decision.side
        self._asked.setdefault(slug(who), set()).add(decision.kind)
        key = slug(who), slug(decision.kind)
        if self.first:
            self.first._asked = self._asked
            if key in self.first._orders:
                return self.first.choose(seat, decision)
        order = self._orders.get(key)
        if order is None:
            return self.otherwise(decision)
        if order.round != seat.board.round:
            order.round, order.given = seat.board.round, 0
        if order.given >= len(order.nodes) and not order.standing:
            return decision.default
        node = order.nodes[0 if order.standing else order.given]
        try:
            choice = evolve(decision, offer=decision.options).accept(seat.board, _as_typed(node))
        except IllegalDecision as error:
            nothing_to_ask = all(option is None for option in decision.options)
            if not nothing_to_ask and not (order.standing and order.given):
                raise Refused(who, error.message, node.where) from None
            order.obstacle = error.message
            return decision.default
        order.given += 1
        order.most_given = max(order.most_given, order.given)
        return choice

    def finish(self, names: Collection[str]) -> None:
        """Refuse the first order that was never used. `names` are the units and the sides."""
        for (who, _), order in self._orders.items():
            if order.most_given < len(order.nodes):
                node = order.nodes[order.most_given]
                if not (name := spelt(order.who, names)):
                    hint = suggest(order.who, names)
                    raise InputError(f"Nobody here is called '{order.who}'.{hint}", node.where)
                asked = sorted(self._asked.get(who, ()))
                unused = (
                    f"{name} was never asked for this '{order.kind}', {label(_as_typed(node))}."
                )
                if asked and not spelt(order.kind, asked):
                    unused += f" It was asked for {listing(asked)}."
                raise Refused(name, order.obstacle or unused, node.where)


@define
class _Stream:
    name: str
    faces: list[int]
    where: Location | None


@define
class ScriptedDice:
    where: Location | None
    streams: dict[tuple[str, str], _Stream] = Factory(dict)
    lenient: bool = False
    """Whether a missing die shows a one, instead of failing the case."""
    first: "ScriptedDice | None" = None
    """The present round's own dice, which take the place of the same streams here."""
    otherwise: Dice | None = None
    """Rolls the streams that the case does not list. With none, such a roll fails the case."""

    @classmethod
    def read(cls, node: Node, reader: Reader, where: Location | None) -> "ScriptedDice":
        dice = cls(node.where or where)
        for owner, purposes in as_pairs(node).pairs:
            for purpose, faces in as_pairs(purposes).pairs:
                dice.streams[slug(owner.text), slug(purpose.text)] = _Stream(
                    f"{owner.text}'s '{purpose.text}'",
                    list(reader.read(faces, ListOf(WHOLE))),
                    faces.where,
                )
        return dice

    def roll(self, owner: str, purpose: str, sides: int, count: int) -> list[int]:
        name = f"{owner}'s '{purpose}'"
        streams = self.streams | self.first.streams if self.first else self.streams
        if self.otherwise and (slug(owner), slug(purpose)) not in streams:
            return list(self.otherwise.roll(owner, purpose, sides, count))
        missing = _Stream(name, [], (self.first or self).where)
        stream = streams.get((slug(owner), slug(purpose)), missing)
        faces, stream.faces = stream.faces[:count], stream.faces[count:]
        if self.lenient:
            faces += [1] * (count - len(faces))
        if len(faces) < count:
            raise WrongDiceCount(
                f"{name} dice ran out: {count - len(faces)} more d{sides} needed.", stream.where
            )
        for face in faces:
            if not 1 <= face <= sides:
                raise Mismatch(f"{name} die is a d{sides}, so it cannot show {face}.", stream.where)
        return faces

    def left_over(self) -> Iterator[Mismatch]:
        for stream in self.streams.values():
            if stream.faces:
                yield WrongDiceCount(
                    f"{stream.name} dice were left over: {stream.faces}.", stream.where
                )


def _as_typed(node: Node) -> object:
    """An answer with its values still text, for the decision to match against its options."""
    if isinstance(node, Scalar):
        return None if node.empty else node.text
    if isinstance(node, Pairs):
        return {key.text.lower(): _as_typed(value) for key, value in node.pairs}
    return [_as_typed(item) for item in node.items]
