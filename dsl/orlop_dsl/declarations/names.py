"""Checking the names that a rule declares, and looking up the kinds that it names."""

import re

from orlop import InputError
from orlop._base import slug, suggest
from orlop._model import DECIMAL, FLAG, WHOLE, Kind, ListOf, MapOf, Maybe, Names
from orlop._rules import Vocabulary
from orlop_dsl.declarations.kinds import is_text
from orlop_dsl.syntax.keywords import RESERVED
from orlop_dsl.syntax.tree import Node


def kind_named(vocabulary: Vocabulary, node: Node) -> Kind:
    if node.kind == "NAME":
        if node.text not in vocabulary.kinds:
            hint = suggest(node.text, vocabulary.kinds)
            raise InputError(f"There is no kind of value called '{node.text}'.{hint}", node.where)
        return vocabulary.kinds[node.text]
    first, *rest = (kind_named(vocabulary, part) for part in node.parts)
    if node.kind == "kind_map":
        if first not in (WHOLE, DECIMAL, FLAG) or not is_text(rest[0]):
            raise InputError(
                "Only numbers or flags can be kept by name: 'number by side'.", node.where
            )
        return MapOf(rest[0], first)
    if node.kind == "kind_list":
        return ListOf(first)
    return Maybe(first) if node.kind == "kind_maybe" else first


def free_name(token: Node) -> str:
    if token.text in RESERVED:
        raise InputError(
            f"'{token.text}' is a word of the language. Choose another name.", token.where
        )
    return token.text


def row_id(vocabulary: Vocabulary, catalogue: str, token: Node) -> int | str:
    kind = vocabulary.kinds.get(catalogue)
    if isinstance(kind, Names) and kind.numbered:
        if not re.fullmatch(r"[0-9]{1,6}", token.text):
            raise InputError(f"A {catalogue} is known by its number.", token.where)
        return int(token.text)
    return slug(token.text)


def declare_once(declared_at: dict[object, Node], token: Node, name: object) -> None:
    first = declared_at.setdefault(name, token)
    if first is not token:
        message = f"'{token.text}' is already declared, on line {first.where.line}."
        raise InputError(message, token.where)
