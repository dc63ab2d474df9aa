"""Lines of generated Python, with the cost of running them."""

from attrs import Factory, define

from orlop import InputError
from orlop._model import Kind
from orlop_dsl.compiler.scope import Context
from orlop_dsl.declarations.kinds import NO_VALUE, UNKNOWN, described
from orlop_dsl.syntax.tree import Node

COSTLY_BLOCK = 150
_Lines = list[tuple[str, Node]]


@define
class Block:
    lines: _Lines = Factory(list)
    cost: int = 0
    returns: bool = False
    """Whether every way through it ends in a `return`."""

    def add(self, text: str, node: Node, cost: int = 1) -> None:
        self.lines.append((text, node))
        self.cost += cost

    def extend(self, inner: "Block", node: Node, indent: str = "") -> None:
        """Add a block that may be skipped. A costly one counts its own work, when it is reached."""
        lines = inner.lines or [("pass", node)]
        if inner.cost >= COSTLY_BLOCK:
            lines = [(f"b.spend({min(inner.cost, 10**9)})", node), *lines]
        self.lines += [(indent + text, at) for text, at in lines]
        self.cost += inner.cost if inner.cost < COSTLY_BLOCK else 5

    def nest(self, inner: "Block", node: Node) -> None:
        self.extend(inner, node, "    ")


def emit(context: Context, name: str, arguments: list[str], block: Block, node: Node) -> None:
    """Add a function to the rule's code."""
    whole = Block([(f"def {name}({', '.join(['b', *arguments])}):", node)])
    whole.nest(block, node)
    context.lines += [(text, at.where) for text, at in whole.lines]


def require_return(block: Block, returns: Kind, name: Node) -> None:
    if returns not in (NO_VALUE, UNKNOWN) and not block.returns:
        raise InputError(
            f"'{name.text}' gives {described(returns)}, so every way through this block must end "
            "with 'return'.",
            name.where,
        )
