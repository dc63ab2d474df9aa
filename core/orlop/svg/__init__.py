"""A view's map as SVG, in the manner of an engraved chart.

It has no style sheet and no script, so it looks the same in a file, a notebook or a page.
"""

from collections.abc import Mapping
from typing import Any
from xml.etree.ElementTree import tostring

from orlop.svg.counters import draw_counters
from orlop.svg.ground import draw_ground
from orlop.svg.sheet import Sheet

__all__ = ["picture"]


def picture(view: Mapping[str, Any]) -> str:
    sheet = Sheet(view["scene"], view["title"])
    draw_ground(sheet)
    draw_counters(sheet)
    return tostring(sheet.root, encoding="unicode")
