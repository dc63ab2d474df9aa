"""A game's guide as one side reads it: the rules in force, its goal, and why the game ended."""

import re
from collections.abc import Iterator, Mapping
from functools import cache
from operator import itemgetter
from pathlib import Path
from string import Formatter

from orlop._base import JsonObject, listing
from orlop._engine.bans import is_about_a_ban
from orlop._engine.umpire import Umpire
from orlop._engine.views import known_to
from orlop._model import Board, Result, in_words
from orlop._rules import Chart, Guide, Rule, blaming_rules

_TERMS = "Terms"
"""The section whose list explains words, as in `- heave to, hove to: Lie still.`"""

_ON_POINTS = "The side with more points wins."


def guide_for(umpire: Umpire, side: str | None) -> JsonObject:
    board, rules = umpire.board, umpire.rules
    guide = rules.ruleset.guide
    with blaming_rules(rules), umpire.unpaid():
        sections = dict(_sections(guide, board)) if guide else {}
        return {
            "title": rules.ruleset.title,
            "about": rules.ruleset.about,
            "goal": guide.goal(board, side) if guide else _ON_POINTS,
            "why_over": board.result and _why_over(umpire, side),
            "why_won": board.result and _why_won(board, guide, board.result),
            "terms": list(_terms(sections.pop(_TERMS, []))),
            "sections": [{"title": title, "blocks": each} for title, each in sections.items()],
            "rules": sorted(
                (_rule(board, each) for each in rules.in_force), key=itemgetter("title")
            ),
        }


def _sections(guide: Guide, board: Board) -> Iterator[tuple[str, list[JsonObject]]]:
    figures = guide.figures(board)
    for title, paragraphs in _read(guide.text):
        if blocks := [block for each in paragraphs if (block := _block(each, figures, board))]:
            yield title, blocks


@cache
def _read(path: Path) -> list[tuple[str, list[str]]]:
    """Each heading, with the paragraphs under it."""
    _, *sections = re.split(r"(?m)^# ", path.read_text("utf-8"))
    parts = (section.partition("\n") for section in sections)
    return [(title.strip(), re.split(r"\n\s*\n", body.strip())) for title, _, body in parts]


def _block(paragraph: str, figures: Mapping[str, object], board: Board) -> JsonObject | None:
    if isinstance(chart := figures.get(paragraph.strip("{}")), Chart):
        rows = [[in_words(cell, board) for cell in row] for row in chart.rows]
        return {"headings": list(chart.headings), "rows": rows} if rows else None
    if paragraph.startswith("- "):
        filled = (_filled(item, figures, board) for item in re.split(r"(?m)^- ", paragraph))
        items = list(filter(None, filled))
        return {"items": items} if items else None
    text = _filled(paragraph, figures, board)
    return {"text": text} if text else None


def _filled(template: str, figures: Mapping[str, object], board: Board) -> str:
    named = {name: figures[name] for _, name, _, _ in Formatter().parse(template) if name}
    if None in named.values():
        return ""
    words = {name: in_words(figure, board) for name, figure in named.items()}
    return " ".join(template.format_map(words).split())


def _terms(blocks: list[JsonObject]) -> Iterator[JsonObject]:
    for block in blocks:
        for item in block.get("items", ()):
            words, _, meaning = item.partition(": ")
            yield {"words": words.split(", "), "meaning": meaning}


def _rule(board: Board, rule: Rule) -> JsonObject:
    values = board.rules.settings[rule.id]
    settings = [
        {
            "name": param.name.replace("_", " ").capitalize(),
            "value": in_words(values[param.name]),
            "about": param.about,
        }
        for param in rule.params
    ]
    title = board.rules.title_of(rule.id)
    return {"id": rule.id, "title": title, "about": rule.about, "settings": settings}


def _why_over(umpire: Umpire, side: str | None) -> str:
    board, ruleset = umpire.board, umpire.rules.ruleset
    if ruleset.finished(board):
        return ruleset.guide.why_over(board) if ruleset.guide else "The fight is over."
    if board.round >= board.round_limit and not board.outright_winner:
        return f"Round {board.round} was the last."
    latest = (each for each in known_to(umpire, side) if each.round == board.round)
    said = [each for each in latest if each.rule and not is_about_a_ban(each)]
    return "A rule in force ended the game." + (f" {said[-1].text}" if said else "")


def _why_won(board: Board, guide: Guide | None, result: Result) -> str:
    if own := guide and guide.why_won(board):
        return own
    points = listing(
        [f"{side.title()} {in_words(each, board)}" for side, each in result.score.items()]
    )
    if board.claims:
        return f"The rules' own conditions decided it, and not the points ({points})."
    return f"The points decided it: {points}." if result.winner else f"It is level: {points}."
