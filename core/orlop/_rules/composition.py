"""Composing the handlers of one extension point into one plain function."""

import inspect
from collections.abc import Callable, Sequence
from typing import TypeVar

from orlop._base import RuleError, suggest
from orlop._model import Board, TextWithUnits, why_not_see
from orlop._rules.modifiers import compose_value
from orlop._rules.parts import Ban, Exemption, Handler, Modifier, Reaction, Replacement, Wrapper
from orlop._rules.vocabulary import Role, Vocabulary, Word

H = TypeVar("H", bound=Handler)

_ROLES: dict[type[Handler], Role] = {
    Modifier: "value",
    Ban: "permission",
    Exemption: "permission",
    Reaction: "event",
    Replacement: "procedure",
    Wrapper: "procedure",
}


def verify_handler(vocabulary: Vocabulary, handler: Handler) -> None:
    """Catch a mistake in a Python rule before the game starts, not in the middle of it."""
    role = _ROLES[type(handler)]
    words = vocabulary.with_role(role)
    if handler.point not in words:
        raise RuleError(
            f"The rule {handler.cited} uses the {role} '{handler.point}', which "
            f"{vocabulary.title} does not have.{suggest(handler.point, words)}"
        )
    extra = {Modifier: ["value"], Wrapper: ["proceed"]}.get(type(handler), [])
    arguments = ["board", *extra, *words[handler.point].given]
    try:
        inspect.signature(handler.function).bind(*arguments)
    except TypeError:
        raise RuleError(
            f"The rule {handler.cited} must take ({', '.join(arguments)}) for '{handler.point}'."
        ) from None


def compose(
    word: Word, handlers: Sequence[Handler], ruleset: str, explain: bool
) -> Callable[..., object]:
    """Join a point's handlers, which come in their rules' order, into one function.

    With `explain`, a modified number carries its workings for the log.
    """
    if not handlers:
        return word.base
    if word.role == "value":
        return compose_value(word, _of(Modifier, handlers), explain)
    if word.role == "permission":
        return _permission(word, _of(Ban, handlers), _of(Exemption, handlers), ruleset)
    if word.role == "event":
        return _event(tuple(handler.function for handler in handlers))
    return _procedure(word, _of(Replacement, handlers), _of(Wrapper, handlers))


def has_bans_to_tell(word: Word, handlers: Sequence[Handler]) -> bool:
    """A ban on seeing is never told of, as that would give away what it hides."""
    return word.name != why_not_see.__name__ and bool(_of(Ban, handlers))


def compose_noting_bans(
    word: Word, handlers: Sequence[Handler], ruleset: str
) -> Callable[..., str | None]:
    """A permission that also tells the umpire whenever a rule's ban is what refuses it."""
    return _permission(word, _of(Ban, handlers), _of(Exemption, handlers), ruleset, noting=True)


def _of(cls: type[H], handlers: Sequence[Handler]) -> list[H]:
    return [handler for handler in handlers if isinstance(handler, cls)]


def _permission(
    word: Word, bans: list[Ban], exemptions: list[Exemption], ruleset: str, noting: bool = False
) -> Callable[..., str | None]:
    def lifting(rule: str) -> list[Callable[..., bool]]:
        return [exemption.function for exemption in exemptions if exemption.despite == rule]

    checks: list[tuple[Callable[..., str | None], list[Callable[..., bool]], str, Ban | None]]
    checks = [(word.base, lifting(ruleset), "", None)]
    for ban in bans:
        cited = f"{ban.rule}, {ban.where.brief}" if ban.where else ban.rule
        checks.append((ban.function, lifting(ban.rule), f" ({cited})", ban if noting else None))

    def why_not(board: Board, *given: object) -> str | None:
        for forbids, lifts, citation, noted in checks:
            reason: str | None = forbids(board, *given)
            if reason is not None and not any(lifted(board, *given) for lifted in lifts):
                if noted:
                    board.umpire.note_ban(board, noted, given, reason)
                return (
                    TextWithUnits.of(f"{reason}{citation}", reason)
                    if hasattr(reason, "units")
                    else reason + citation
                )
        return None

    return why_not


def _event(reactions: tuple[Callable[..., None], ...]) -> Callable[..., None]:
    def announce(board: Board, *given: object) -> None:
        for react in reactions:
            react(board, *given)

    return reactions[0] if len(reactions) == 1 else announce


def _procedure(
    word: Word, replacements: list[Replacement], wrappers: list[Wrapper]
) -> Callable[..., object]:
    if len(replacements) > 1:
        first, second = replacements[:2]
        raise RuleError(
            f"{first.cited} and {second.cited} both replace {word.name}. "
            "Switch one off, or have it 'wrap' instead.",
            second.where,
        )
    procedure = replacements[0].function if replacements else word.base
    for wrapper in reversed(wrappers):
        procedure = _wrapped(wrapper.function, procedure)
    return procedure


def _wrapped(outer: Callable[..., object], inner: Callable[..., object]) -> Callable[..., object]:
    return lambda board, *given: outer(board, inner, *given)
