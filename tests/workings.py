"""Reading the workings, options and charts of the games on an open table."""

import re

from orlop.testing import unexplained_numbers


def bare_numbers(game):
    view = game.view(game.sides[0])
    view["scene"]["cards"] += [{"title": id} for id in view["units"]]  # Some have no card.
    return unexplained_numbers(view)


def reasons(game):
    """Each explained piece of the log, with its line and its reason."""
    return [
        (entry["text"], entry["text"][reason["start"] : reason["end"]], reason)
        for entry in game.view(game.sides[0])["log"]
        for reason in entry["reasons"]
    ]


def sums_told(game):
    """For each "with +1 for this and -2 for that, which makes 4": its parts, and the total."""
    told = re.compile(
        r"(?:shows?|is|on) (\d+(?:(?:, | and )\d+)*), with (.*?), which makes (-?\d+)"
    )
    for _, _, reason in reasons(game):
        for start, modifiers, total in told.findall(reason["text"]):
            parts = re.findall(r"\d+", start) + re.findall(r"[-+]\d+(?= f)", modifiers)
            yield [int(part) for part in parts], int(total)


def options(game, decision):
    """Each option of a decision, with its preview."""
    shown = game.view(decision.side)["decisions"][0]
    return list(zip(shown["options"], shown["previews"], strict=True))


def guide_text(game):
    blocks = (block for section in game.guide()["sections"] for block in section["blocks"])
    return " ".join(" ".join([block.get("text", ""), *block.get("items", ())]) for block in blocks)


def chart(game, heading):
    """The rows of the guide's chart that has this heading."""
    blocks = (block for section in game.guide()["sections"] for block in section["blocks"])
    return next(block["rows"] for block in blocks if heading in block.get("headings", ()))
