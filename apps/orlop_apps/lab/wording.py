"""The summary of `sim` or `compare` in words and tables, for a terminal or a page."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from orlop._base import counted, listing
from orlop_apps.lab.experiments import UNCHANGED

Summary = Mapping[str, Any]


class TextTable(NamedTuple):
    headings: list[str]
    rows: list[list[str]]


class Wording(NamedTuple):
    """All that a page says of a summary."""

    heading: str
    sentences: list[str]
    """The first is the verdict."""
    tables: list[TextTable]
    warnings: Sequence[str] = ()
    watch: Sequence[tuple[str, str]] = ()
    """Games to watch: what each is, and the command that shows it."""


def page_wording(summary: Summary) -> Wording:
    return Wording(
        f"{heading(summary)} {who_played(summary)}", sentences(summary), text_tables(summary)
    )


def who_played(summary: Summary) -> str:
    players = summary["players"]
    if len(names := set(players.values())) == 1:
        return f"The {names.pop()} played {'both sides' if len(players) == 2 else 'every side'}."
    seats = listing(f"the {player} played {side}" for side, player in players.items())
    return f"T{seats[1:]}."


def heading(summary: Summary) -> str:
    words = ("pair of games", "pairs of games") if "before" in summary else ("game", "games")
    games = f"{summary['games']:,} {words[summary['games'] != 1]}"
    short = summary["games"] < summary["games_wanted"]
    stopped = f", stopped short of {summary['games_wanted']:,}" if short else ""
    return f"{summary['title']}: {games} from seed {summary['seed']}{stopped}."


def sentences(summary: Summary) -> list[str]:
    if "before" not in summary:
        draws = f" {counted(summary['draws'], 'was', 'were')} drawn." if summary["draws"] else ""
        return [f"They lasted {_interval(summary['rounds'])} rounds on average.{draws}"]
    trials = [summary]
    if sweep := summary.get("sweep"):
        first, *_, last = (
            {**summary} | point | {"label": f"with {sweep['param']}={point['label']}"}
            for point in sweep["points"]
        )
        trials = [*trials * (summary["label"] != UNCHANGED), first, last]
    busiest = max(trials, key=lambda trial: trial["games_changed"])
    return [*map(_balance, trials), *(_firing(busiest, *pair) for pair in busiest["fired"].items())]


def text_tables(summary: Summary) -> list[TextTable]:
    """Every figure in brackets is a 95% interval."""
    if "before" not in summary:
        return [_sides(summary)]
    if "sweep" not in summary:
        return [_changes(summary)]
    changes = [] if summary["label"] == UNCHANGED else [_changes(summary)]
    return [*changes, _win_rates(summary), _sweep(summary)]


def _balance(summary: Summary) -> str:
    label = summary["label"][0].upper() + summary["label"][1:]
    if not summary["games_changed"]:
        return f"{label}, every game ends exactly as it did."
    side, change = max(
        summary["win_rate_change"].items(), key=lambda pair: abs(pair[1]["estimate"])
    )
    before, after = (summary[key]["win_rate"][side]["estimate"] for key in ("before", "after"))
    low, high = change["low"] * 100, change["high"] * 100
    if low <= 0 <= high:
        return (
            f"{label}, neither side is clearly favoured: {side} win between {abs(low):.1f} "
            f"fewer and {high:.1f} more games in 100. More games would narrow that."
        )
    least, most = sorted((abs(low), abs(high)))
    return (
        f"{label}, {side} win {abs(change['estimate']) * 100:.1f} "
        f"{'more' if low > 0 else 'fewer'} games in 100: {after:.0%} instead of {before:.0%}. "
        f"Allowing for luck, that is between {least:.1f} and {most:.1f}."
    )


def _firing(summary: Summary, rule: str, fired: Mapping[str, Any] | None) -> str:
    if fired is None:
        return f"'{rule}' changes only tables or phases, so it has no firings to count."
    if not fired["games"] and summary["games_changed"] and len(summary["fired"]) == 1:
        return f"'{rule}' never fired, but its figures changed {summary['games_changed']:,} games."
    if not fired["games"]:
        return f"'{rule}' never came into play. Try another scenario, or other players."
    return (
        f"'{rule}' came into play in {fired['games']:,} of {summary['games']:,} games, "
        f"in {fired['rounds_a_game']:.1f} rounds a game."
    )


def _sides(summary: Summary) -> TextTable:
    sides = summary["players"]
    figures = {
        "player": sides.values(),
        "wins, %": [_interval(summary["win_rate"][side], 100) for side in sides],
        **{
            key.replace("_", " "): [f"{summary[key][side]:,}" for side in sides]
            for key in summary
            if key.endswith("wins")
        },
        **{key: [_interval(summary[key][side]) for side in sides] for key in ("score", "losses")},
    }
    return TextTable(["", *sides], [[title, *cells] for title, cells in figures.items()])


def _changes(summary: Summary) -> TextTable:
    def row(title: str, key: str, side: str | None, scale: int = 1) -> list[str]:
        figures = summary["before"][key], summary["after"][key], summary[f"{key}_change"]
        before, after, change = (each[side] if side else each for each in figures)
        plain = (f"{each['estimate'] * scale:.1f}" for each in (before, after))
        return [title, *plain, _interval(change, scale, "+")]

    measures = (("wins, %", "win_rate", 100), ("score", "score", 1), ("losses", "losses", 1))
    rows = [
        row(f"{side} {title}", key, side, scale)
        for title, key, scale in measures
        for side in summary["players"]
    ]
    return TextTable(["", "before", "after", "change"], [*rows, row("rounds", "rounds", None)])


def _win_rates(summary: Summary) -> TextTable:
    """The games at each value of a sweep."""
    sides, sweep = summary["players"], summary["sweep"]
    rows = [
        [
            point["label"],
            *(_interval(point["after"]["win_rate"][side], 100) for side in sides),
            f"{point['after']['rounds']['estimate']:.1f}",
        ]
        for point in sweep["points"]
    ]
    name = sweep["param"].rpartition(".")[2]
    return TextTable([name, *(f"{side} wins, %" for side in sides), "rounds"], rows)


def _sweep(summary: Summary) -> TextTable:
    """How the games at each value differ from those of the scenario as it is."""
    sides = summary["players"]
    return TextTable(
        [
            summary["sweep"]["param"].rpartition(".")[2],
            *(f"change in {side} wins" for side in sides),
            "in rounds",
        ],
        [
            [
                point["label"],
                *(_interval(point["win_rate_change"][side], 100, "+") for side in sides),
                f"{point['rounds_change']['estimate']:+.1f}",
            ]
            for point in summary["sweep"]["points"]
        ],
    )


def _interval(figure: Mapping[str, Any], scale: int = 1, sign: str = "") -> str:
    def shown(key: str) -> str:
        return f"{figure[key] * scale:{sign}z.1f}"

    bounds = "" if figure["low"] is None else f" ({shown('low')} to {shown('high')})"
    return shown("estimate") + bounds
