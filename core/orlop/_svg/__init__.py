"""A view's map as SVG, in the manner of an engraved chart.

It has no style page and no script, so it looks the same in a file, a notebook or a page.
"""

import re
from collections.abc import Mapping
from typing import Any
from xml.etree.ElementTree import Element, tostring

from orlop._svg.counters import PRINTED_CELL, draw_counters, draw_cut_outs
from orlop._svg.ground import draw_ground
from orlop._svg.page import Page
from orlop._svg.printed_numbers import draw_printed_numbers

__all__ = ["PRINTED_CELL", "cut_outs", "picture"]

_NOT_IN_XML = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def picture(view: Mapping[str, Any], *, printed: bool = False) -> str:
    page = Page(view["scene"], view["title"], printed)
    draw_ground(page)
    draw_counters(page)
    if printed:
        draw_printed_numbers(page)
    return _as_text(page.root)


def cut_outs(view: Mapping[str, Any]) -> list[str]:
    """Each unit's counter, at the size for playing on paper."""
    counters = draw_cut_outs(Page(view["scene"], view["title"]))
    return [_as_text(counter) for counter in counters]


def _as_text(element: Element) -> str:
    return _NOT_IN_XML.sub("\ufffd", tostring(element, encoding="unicode"))
