"""Standing orders in a player's words.

An order holds only a kind and some options. So as it is given, the words that the sheet has for
those are kept.
"""

import json
from collections.abc import Iterable, Mapping

from orlop import StandingOrder
from orlop._engine import DEFAULT, SUGGESTED
from orlop._game import Line, Sheet
from orlop._model import label

_GENERAL_CHOICES = {SUGGESTED: "as the captain sees fit", DEFAULT: "the usual answer"}


def topic_of(line: Line) -> str:
    """A line's question, as it would be put for any unit."""
    topic = line.topic.replace("{unit}", "a ship")
    return topic[:1].upper() + topic[1:]


def words_on(sheet: Sheet, orders: Iterable[StandingOrder]) -> dict[str, str]:
    choices = {_key(order.kind, choice) for order in orders for choice in order.choose}
    words = {}
    for line in sheet.lines:
        if not line.in_advance:
            words[_key(line.kind)] = topic_of(line)
            if (key := _key(line.kind, line.choice)) in choices:
                words[key] = line.preview.label.partition(" \u2192 ")[0]  # Not where it leads now.
    return words


def in_words(order: StandingOrder, words: Mapping[str, str], names: Mapping[str, str]) -> str:
    """One that was given elsewhere has no kept words, and is put as plainly as it can be."""
    topic = words.get(_key(order.kind)) or f"{order.kind.replace('_', ' ').capitalize()}:"
    choices = [
        _GENERAL_CHOICES.get(label(choice)) or words.get(_key(order.kind, choice)) or label(choice)
        for choice in order.choose
    ]
    whom = f", for {names.get(order.unit, order.unit)}" if order.unit else ""
    return f"{topic} Always {', or else '.join(choices)}{whom}."


def _key(*parts: object) -> str:
    return json.dumps(parts, sort_keys=True)
