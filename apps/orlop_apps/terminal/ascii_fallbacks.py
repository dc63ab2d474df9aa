"""ASCII for the characters that an output's encoding lacks."""

import re
import unicodedata

ARROWS = "\u2191\u2197\u2192\u2198\u2193\u2199\u2190\u2196"
"""Clockwise from the top of the map."""

# One character for one, so that the map's columns stay in line.
_SYMBOLS = {
    **dict(zip(ARROWS, "^/>\\v,<`", strict=True)),
    **dict(zip("\u2502\u2571\u2500\u2572", "|/-\\", strict=True)),
    **dict.fromkeys("\u2580\u2584\u2588\u258c\u2590\u25a0", "#"),
    **dict.fromkeys("\u00b7\u2026", "."),
    **dict.fromkeys("\u2013\u2014", "-"),
    **dict.fromkeys("\u2018\u2019", "'"),
    **dict.fromkeys("\u201c\u201d", '"'),
    "\u00b0": "o",
    "\u2690": "!",
    "\u2691": "*",
}


def stand_in(character: str) -> str:
    """A Latin letter loses its accent. Other letters are escaped, so that names stay distinct."""
    if character in _SYMBOLS:
        return _SYMBOLS[character]
    name = unicodedata.name(character, "")
    if latin := re.match(r"LATIN (SMALL|CAPITAL) LETTER (?:DOTLESS )?([A-Z])\b", name):
        return latin[2].lower() if latin[1] == "SMALL" else latin[2]
    return ascii(character)[1:-1] if character.isalpha() else "?"


def shows_arrows(encoding: str) -> bool:
    return ARROWS.encode(encoding, "ignore").decode(encoding) == ARROWS
