"""Reporting what is found in a rule that is read once for each of its games."""

from collections.abc import Iterator, Mapping, Sequence

from orlop import OrlopError
from orlop._base import listing
from orlop._rules import Ruleset


def naming_their_games(found: Mapping[Ruleset, Sequence[OrlopError]]) -> Iterator[OrlopError]:
    """Each fault once. One that only some of the games have says which."""
    faults = {str(fault): fault for each in found.values() for fault in each}
    texts = {game.title: set(map(str, each)) for game, each in found.items()}
    for text, fault in faults.items():
        titles = [title for title in texts if text in texts[title]]
        if len(titles) == len(texts) or all(title in fault.message for title in titles):
            yield fault
        else:
            yield type(fault)(f"In {listing(titles)}: {fault.message}", fault.where)
