"""The verdict of `orlop balance`, in plain sentences, from the summary of its games."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from orlop._base import counted
from orlop_apps.lab.wording import Summary, who_played

_SLIGHT, _HEAVY = 0.1, 0.25
"""How far a side's share is beyond an even one."""
_RARE_ENDING = 0.03
_MOST_ENDINGS = 3


def heading(summary: Summary) -> str:
    words = ("pair of games", "pairs of games") if "before" in summary else ("game", "games")
    games = f"{summary['games']:,} {words[summary['games'] != 1]}"
    return f"{summary['title']}: {games} from seed {summary['seed']}. {who_played(summary)}"


def sentences(summary: Summary) -> list[str]:
    """The first is the verdict itself."""
    if "before" in summary:
        return [*_of_a_change(summary), *_firings(summary)]
    verdict = _evenness(summary) if "even" in summary else _fairness(summary)
    rounds = summary["rounds"]["estimate"]
    course = f"A game lasts {rounds:.1f} rounds on average. {_endings(summary, summary['games'])}"
    return [verdict, *_wins(summary), course, *_firings(summary)]


def the_side(side: str) -> str:
    return f"the {side.replace('-', ' ').title()} side"


def _capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def in_100(share: float) -> int:
    """It is 0 or 100 only if it is exactly that."""
    return round(share * 100) if share in (0, 1) else min(max(round(share * 100), 1), 99)


def _outcomes_in_100(run: Summary) -> dict[str | None, int]:
    """Each side's wins, and under None the draws, rounded so that they add up to 100."""
    counts = {**run["wins"], None: run["draws"]}
    shares = {key: count / sum(counts.values()) for key, count in counts.items()}
    rounded = {key: in_100(share) for key, share in shares.items()}
    while excess := sum(rounded.values()) - 100:
        errors = {key: count - 100 * shares[key] for key, count in rounded.items() if count > 1}
        rounded[max(errors, key=lambda key: errors[key] * excess)] -= 1 if excess > 0 else -1
    return rounded


def _no_side(summary: Summary) -> str:
    return "neither side" if len(summary["players"]) == 2 else "no side"


def _fairness(summary: Summary) -> str:
    side, drawn = summary["favours"], summary["draws"] / summary["games"]
    nobody = _no_side(summary)
    if behind := summary["handicaps"]:
        return f"This scenario handicaps {the_side(behind)}."
    if not (side or summary["settled"]):
        return "Too few games were played to tell how fair this scenario is."
    if drawn == 1:
        return f"Every game is drawn, so {nobody} can win this scenario."
    if drawn >= 0.5:
        whom = the_side(side) if side else f"{nobody} clearly"
        return f"Most games of this scenario are drawn. The rest favour {whom}."
    if not side:
        return f"This scenario is fair: {nobody} wins clearly more often."
    if side == summary["one_sided"]:
        return f"This scenario is one-sided: {the_side(side)} nearly always wins."
    lead = summary["share"][side]["estimate"] - 1 / len(summary["players"])
    return f"This scenario {_degree(lead)}favours {the_side(side)}."


def _degree(lead: float) -> str:
    return "slightly " if lead < _SLIGHT else "heavily " if lead >= _HEAVY else ""


def _evenness(summary: Summary) -> str:
    even, side = summary["even"], summary["favours"]
    name, value = even["setting"], even["value"]
    if not even["search_finished"]:
        return f"The search was stopped early. The fairest setting so far is {name}={value}."
    if not even["matters"]:
        return f"Every value of {name} gave the same results. {_fairness(summary)}"
    if summary["fair"]:
        return f"The fairest setting is {name}={value}, and fresh games confirm that it is fair."
    if not summary["settled"]:
        return f"The fairest setting seems to be {name}={value}, but too few games confirmed it."
    fault = f"still favours {the_side(side)}" if side else "has every game drawn"
    if behind := summary["handicaps"]:
        fault = f"still handicaps {the_side(behind)}"
    return f"None of these settings is fair. The nearest is {name}={value}, which {fault}."


def _wins(summary: Summary) -> Iterator[str]:
    games, rates = summary["games"], summary["win_rate"]
    if summary["draws"] == games:
        return
    counts = _outcomes_in_100(summary)
    first, *others = sorted(rates, key=lambda side: -rates[side]["estimate"])
    low, high = (in_100(rates[first][end]) for end in ("low", "high"))
    parts = [
        f"{the_side(first)} wins {counted(counts[first], 'game')} in 100 "
        f"(between {low} and {high}, allowing for luck)",
        *(f"{the_side(side)} wins {counts[side] or 'none'}" for side in others),
    ]
    if drawn := counts[None]:
        parts.append(f"{drawn} {'is' if drawn == 1 else 'are'} drawn")
    yield f"{_capitalised(_clauses(parts))}."
    if side := summary["one_sided"]:
        margin, losses = summary["margin"][side], summary["losses"]
        theirs = sum(lost["estimate"] for other, lost in losses.items() if other != side)
        yield (
            f"Its margin is {margin['estimate']:z.1f} points on average{_between(margin)}. "
            f"It loses {losses[side]['estimate']:.1f} {summary['terms']['unit']}s a game, "
            f"against {theirs:.1f}."
        )


def _endings(run: Summary, games: int) -> str:
    endings = list(run["endings"].values())
    if len(endings) == 1:
        return f"Every game ends {endings[0]['about']}."
    return _in_100_games([(in_100(each["games"] / games), each["about"]) for each in endings])


def _in_100_games(endings: Sequence[tuple[int, str]]) -> str:
    (count, how), *others = endings[:_MOST_ENDINGS]
    first = f"{count} {'ends' if count == 1 else 'end'} {how}"
    return f"In 100 games, {_clauses([first, *(f'{count} {how}' for count, how in others)])}."


def _of_a_change(summary: Summary) -> Iterator[str]:
    playing = f"Playing {summary['label']}"
    before, after = summary["before"], summary["after"]
    if not summary["games_changed"]:
        yield f"{playing} changes nothing: every game ends exactly as it did."
        yield f"Either way, {_standing(after)}."
        if side := after["one_sided"]:
            margin = after["margin"][side]["estimate"]
            winner = _capitalised(the_side(side))
            yield f"{winner} nearly always wins, with a margin of {margin:z.1f} points on average."
        return
    yield f"{playing} {_effect(summary)}."
    yield f"{_capitalised(_standing(after, before))}."
    yield from _margin_change(summary)
    yield f"{_length_change(summary)} {_ending_change(summary)}"


def _effect(summary: Summary) -> str:
    if side := summary["favours"]:
        return f"favours {the_side(side)}{_swing(side, summary['win_rate_change'])}"
    if side := summary["handicaps"]:
        return f"handicaps {the_side(side)}"
    if not summary["settled"]:
        whom = "either" if len(summary["players"]) == 2 else "any"
        return f"may favour {whom} side: too few games were played to tell"
    if (side := summary["after"]["one_sided"]) and (way := _sign(summary["margin_change"][side])):
        return (
            f"hardly changes who wins, but {'widens' if way > 0 else 'narrows'} "
            f"{the_side(side)}'s margin"
        )
    neutral = f"favours {_no_side(summary)} clearly"
    ways = set(map(_sign, summary["win_rate_change"].values()))
    if ways in ({1}, {-1}):
        return f"{neutral}, but {'fewer' if 1 in ways else 'more'} games are drawn"
    most = in_100(max(change["high"] for change in summary["share_change"].values()))
    return f"{neutral}: it moves the balance by {counted(most, 'game')} in 100 at most"


def _swing(favoured: str, changes: Mapping[str, Any]) -> str:
    """A side may gain by winning more, or else by drawing games that it lost."""
    side = (
        favoured
        if _sign(changes[favoured]) > 0
        else min(changes, key=lambda each: changes[each]["estimate"])
    )
    if not (way := _sign(change := changes[side])):
        return ", though only just"
    least, most = sorted(in_100(abs(change[end])) for end in ("low", "high"))
    count = in_100(abs(change["estimate"]))
    return (
        f"{', which' if side == favoured else f': {the_side(side)}'} wins {count} "
        f"{'more' if way > 0 else 'fewer'} games in 100 "
        f"(between {least} and {most}, allowing for luck)"
    )


def _standing(run: Summary, before: Summary | None = None) -> str:
    """Each side's wins in 100, and the draws, with what they were before."""
    now, then = _outcomes_in_100(run), _outcomes_in_100(before or run)

    def instead(winner: str | None) -> str:
        if not before:
            return ""
        return " as before" if now[winner] == then[winner] else f" instead of {then[winner]}"

    if now[None] == then[None] == 100:
        return "every game is drawn"
    first, *others = sorted(run["wins"], key=lambda side: -now[side])
    parts = [
        f"{the_side(first)} wins {counted(now[first], 'game')} in 100{instead(first)}",
        *(f"{the_side(side)} wins {now[side]}{instead(side)}" for side in others),
    ]
    if now[None] or then[None]:
        parts.append(f"{now[None]} {'is' if now[None] == 1 else 'are'} drawn{instead(None)}")
    return _clauses(parts)


def _clauses(parts: Sequence[str]) -> str:
    """With a comma before the last, since "wins 41 and 13 are drawn" is easy to misread."""
    return f"{', '.join(parts[:-1])}, and {parts[-1]}" if parts[1:] else parts[0]


def _margin_change(summary: Summary) -> Iterator[str]:
    old, new = (summary[run]["one_sided"] for run in ("before", "after"))
    if not (side := new or old):
        return
    when = "either way" if old == new else "with the change" if new else "without the change"
    before, after = (summary[run]["margin"][side]["estimate"] for run in ("before", "after"))
    change = summary["margin_change"][side]
    yield (
        f"{_capitalised(the_side(side))} nearly always wins {when}. Its average margin goes from "
        f"{before:z.1f} points to {after:z.1f}, "
        + (
            f"a change of {change['estimate']:+.1f}{_between(change, '+')}."
            if _sign(change)
            else "which may be only luck."
        )
    )


def _length_change(summary: Summary) -> str:
    before, after = (summary[run]["rounds"]["estimate"] for run in ("before", "after"))
    way = _sign(summary["rounds_change"]) if f"{before:.1f}" != f"{after:.1f}" else 0
    if not way:
        return f"Games last about as long, {after:.1f} rounds on average."
    return (
        f"Games are {'longer' if way > 0 else 'shorter'}: "
        f"{after:.1f} rounds on average instead of {before:.1f}."
    )


def _ending_change(summary: Summary) -> str:
    before, after = (summary[run]["endings"] for run in ("before", "after"))
    changes = summary["ending_change"]
    clear = [
        ending
        for ending, change in sorted(changes.items(), key=lambda pair: -abs(pair[1]["estimate"]))
        if _sign(change) and abs(change["estimate"]) >= _RARE_ENDING
    ]
    if not clear:
        return f"They end in much the same way, most often {next(iter(after.values()))['about']}."

    def count(endings: Mapping[str, Any], ending: str) -> int:
        return in_100(endings[ending]["games"] / summary["games"]) if ending in endings else 0

    about = {ending: each["about"] for ending, each in (before | after).items()}
    return _in_100_games(
        [(count(after, each), f"{about[each]} instead of {count(before, each)}") for each in clear]
    )


def _firings(summary: Summary) -> Iterator[str]:
    for rule, fired in summary["fired"].items():
        if fired and fired["games"]:
            yield f"'{rule}' came into play in {fired['games']:,} of {summary['games']:,} games."


def _between(figure: Mapping[str, Any], sign: str = "") -> str:
    if figure["low"] is None or f"{figure['low']:z.1f}" == f"{figure['high']:z.1f}":
        return ""
    return f" (between {figure['low']:{sign}z.1f} and {figure['high']:{sign}z.1f})"


def _sign(change: Mapping[str, Any]) -> int:
    """1 or -1 if a change is clearly up or down, and otherwise 0."""
    return 0 if change["low"] is None else int(change["low"] > 0) - int(change["high"] < 0)
