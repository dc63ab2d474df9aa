"""What goes with a verdict: reasons to doubt it, tables, and games to watch."""

from collections.abc import Iterator
from itertools import groupby
from operator import itemgetter

from orlop._base import counted, listing
from orlop_apps.lab.balancing.sentences import in_100, the_side
from orlop_apps.lab.balancing.stopping import PRECISION
from orlop_apps.lab.wording import Summary, TextTable

_FEW_OFFERS = 20
"""A rule that is not being judged gets no warning for a choice that was turned down less often."""
_IF_NEVER_TAKEN = (
    " It may be worthless, or it may pay later than the computer looks ahead. "
    "An 'advise' line can tell a captain when to take it."
)


def warnings(summary: Summary) -> list[str]:
    return [
        *_unsettled(summary),
        *_idle_rules(summary),
        *_unused_choices(summary),
        *_unfinished_games(summary),
    ]


def text_tables(summary: Summary) -> list[TextTable]:
    tables = [_values_tried(summary)] if "even" in summary else []
    if choices := [each for each in _choices(summary) if each["offered"]]:
        rows = [
            [_name(each), each["rule"], f"{each['offered']:,}", f"{each['taken']:,}"]
            for each in choices
        ]
        tables.append(TextTable(["choice", "added by", "times offered", "times taken"], rows))
    return tables


def games_to_watch(summary: Summary) -> list[tuple[str, str]]:
    """What each game is, and the command that shows it."""

    def outcome(game: Summary) -> str:
        return f"a win for {the_side(game['winner'])}" if game.get("winner") else "a draw"

    changed = " with the change" * ("before" in summary)
    captions = {
        "typical": f"A typical game{changed}",
        "turned": "A game that the change turned into {}",
        "unturned": "The same game without the change, which is {}",
        "stalled": f"A game that stalled{changed}",
    }
    return [
        (captions[game["why"]].format(outcome(game)), game["command"]) for game in summary["watch"]
    ]


def _unsettled(summary: Summary) -> Iterator[str]:
    if not summary["settled"]:
        yield f"Play stopped before the answer was within {in_100(PRECISION)} games in 100."


def _idle_rules(summary: Summary) -> Iterator[str]:
    """A rule that never fired may still have acted through its figures, or offered a choice."""
    idle = [rule for rule, fired in summary["fired"].items() if not (fired and fired["games"])]
    offering = {choice["rule"] for choice in _choices(summary) if choice["offered"]}
    if summary.get("games_changed") and len(idle) == len(summary["fired"]):
        return
    for rule in idle:
        if summary["fired"][rule] and rule not in offering:
            yield f"'{rule}' never came into play, so these games say nothing about it."


def _unused_choices(summary: Summary) -> Iterator[str]:
    hints = iter([_IF_NEVER_TAKEN])
    for rule, group in groupby(_choices(summary), itemgetter("rule")):
        choices, whose = list(group), f"'{rule}'" if rule else "a rule"
        if unseen := [f"'{_name(each)}'" for each in choices if not each["offered"]]:
            noun, verb = ("choices", "were") if unseen[1:] else ("choice", "was")
            yield f"The {noun} {listing(unseen)}, from {whose}, {verb} never offered."
        least = 1 if rule in summary["fired"] else _FEW_OFFERS
        for each in choices:
            if each["offered"] >= least and not each["taken"]:
                times = "once" if each["offered"] == 1 else f"{each['offered']:,} times"
                choice = f"The choice '{_name(each)}', from {whose},"
                yield f"{choice} was offered {times} and never taken.{next(hints, '')}"


def _unfinished_games(summary: Summary) -> Iterator[str]:
    terms = summary["terms"]
    faults = {
        "stalled": f"stalled, with {terms['long_lull']} rounds or more without {terms['action']}",
        "timed_out": "timed out, at the round limit",
    }
    for key, fault in faults.items():
        *before, after = (run[key] for run in _runs(summary))
        if after or any(before):
            count = f"{after:,} of {counted(summary['games'], 'game')}" if after else "No game"
            baseline = "".join(f" Without the change, {each or 'none'} did." for each in before)
            yield f"{count} {fault}.{baseline}"


def _runs(summary: Summary) -> list[Summary]:
    return [summary["before"], summary["after"]] if "before" in summary else [summary]


def _choices(summary: Summary) -> list[Summary]:
    """Those after any change, and those that it takes away. The rules being judged come first."""
    *before, after = (run["choices"] for run in _runs(summary))
    kept = {choice["rule"] for choice in after}
    dropped = (choice for run in before for choice in run if choice["rule"] not in kept)
    return sorted([*after, *dropped], key=lambda choice: choice["rule"] not in summary["fired"])


def _name(choice: Summary) -> str:
    return f"{choice['kind']}: {choice['name']}" if choice["name"] else str(choice["kind"])


def _values_tried(summary: Summary) -> TextTable:
    sides, even = summary["players"], summary["even"]
    rows = [
        [
            trial["value"],
            f"{trial['games']:,}",
            *(str(in_100(trial["wins"][side] / trial["games"])) for side in sides),
        ]
        for trial in even["tried"]
    ]
    return TextTable(
        [even["setting"], "games in all", *(f"{side} wins, %" for side in sides)], rows
    )
