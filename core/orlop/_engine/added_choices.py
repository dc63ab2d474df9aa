"""The choices that rules add: their own questions, and their entries among a ruleset's options."""

from collections.abc import Iterator, Mapping

from attrs import frozen

from orlop._base import Option
from orlop._model import Board, Decision, label
from orlop._rules import ComposedRulebook, rulebook_of


@frozen
class AddedChoice:
    """An option that is on offer because of a rule."""

    rule: str
    """The rule's id. It is empty for a Python rule that does not list its `questions`."""
    kind: str
    """The kind of the rule's question, or else the table to which it added the entry."""
    name: str
    """The answer in plain words, or else the entry's id."""
    option: Option


def added_choices(board: Board, decision: Decision) -> list[AddedChoice]:
    """Every option of a rule's own question, or else each that is an entry added by a rule."""
    rules, kind = rulebook_of(board), decision.kind
    if (rule := asked_by(rules, decision)) is not None:
        return [AddedChoice(rule, kind, label(option), option) for option in decision.options]
    return list(_entries_among(rules, decision))


def asked_by(rules: ComposedRulebook, decision: Decision) -> str | None:
    """The rule that asks, as `AddedChoice.rule` gives it, or None if the ruleset does."""
    if rule := decision.question.rule:
        return rule
    if decision.kind in rules.ruleset.questions:
        return None
    listing = (rule for rule, kinds in rules.questions_of.items() if decision.kind in kinds)
    return next(listing, "" if rules.ruleset.questions else None)


def entries_on_offer(rules: ComposedRulebook, kind: str) -> Mapping[object, str]:
    """The entries that rules have added, and that this kind of question may offer, with whose."""
    return rules.entry_added_by.get(rules.ruleset.offers.get(kind, ""), {})


def _entries_among(rules: ComposedRulebook, decision: Decision) -> Iterator[AddedChoice]:
    if added := entries_on_offer(rules, decision.kind):
        table = rules.ruleset.offers[decision.kind]
        for option in decision.options:
            entry = option.get(table) if isinstance(option, dict) else option
            if isinstance(entry, str) and entry in added:
                yield AddedChoice(added[entry], table, entry, option)
