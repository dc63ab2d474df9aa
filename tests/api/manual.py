"""The API's manual, as entries: each row of a table explains the names in its first cell."""

import re
from typing import NamedTuple

from support import ROOT


class Entry(NamedTuple):
    names: set[str]
    owners: set[str]
    """The names in its table's first heading, as in "Member of `Game`"."""
    mentions: set[str]


def _spans(text):
    return re.findall(r"`([^`]+)`", text)


def entries(text):
    for table in re.findall(r"(?m)(?:^\|.*\n)+", text):
        heading, _, *rows = (line.strip("|").split("|", 1) for line in table.splitlines())
        for first, meaning in rows:
            if meaning.strip():
                names = {re.split(r"[( ]", span)[0] for span in _spans(first)}
                mentions = set(re.findall(r"\w+", " ".join(_spans(first + meaning))))
                yield Entry(names, set(_spans(heading[0])), mentions)


def routes(text):
    """Each method and path, from cells such as "`PUT` or `DELETE /a`, `/b`" under a prefix."""
    for prefix, section in re.findall(r"(?ms)^## Under `(.*?)`(.*?)(?=^## |\Z)", text):
        for cell in re.findall(r"(?m)^\|(.*?)\|", section):
            waiting, methods = [], []
            for span in _spans(cell):
                method, path = re.fullmatch(r"([A-Z]*) ?(.*)", span).groups()
                waiting += filter(None, [method])
                if path:
                    methods, waiting = waiting or methods, []
                    yield from ((each, prefix + path) for each in methods)
            yield from ((each, prefix) for each in waiting)


class Manual:
    def __init__(self, text):
        self._entries = list(entries(text))

    def explains(self, name):
        """Whether a public name has an entry, rather than a member that is called the same."""
        return any(name in each.names and not each.owners for each in self._entries)

    def explains_member(self, owner, name):
        """Whether it has an entry in its class's table, or is part of the class's own entry."""
        return any(
            (name in each.names and owner in each.owners)
            or (name in each.mentions and owner in each.names)
            for each in self._entries
        )


MANUAL = Manual(
    "\n".join((ROOT / f"docs/{page}.md").read_text("utf-8") for page in ("api", "plugins"))
)


def manual_for(module):
    """Geometry's modules reuse names such as `distance`, so each is held to its own section."""
    if module.__name__.endswith(".age_of_sail"):
        return Manual((ROOT / "docs/age-of-sail.md").read_text("utf-8"))
    if not module.__name__.startswith("orlop.geometry."):
        return MANUAL
    heading = f"`{module.__name__.rpartition('.')[2]}`\n"
    sections = re.split(r"(?m)^#+ ", (ROOT / "docs/geometry.md").read_text("utf-8"))
    return Manual(next(each for each in sections if each.startswith(heading)))
