"""Matching names as people type them."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache
from typing import TypeVar

T = TypeVar("T")


def slug(text: object) -> str:
    """A name without its case, accents or spacing: `Small Fifth Rate` is `small-fifth-rate`."""
    return _slug(str(text))


@lru_cache(maxsize=4096)
def _slug(text: str) -> str:
    letters = unicodedata.normalize("NFKD", text.casefold())
    plain = "".join(letter for letter in letters if not unicodedata.combining(letter))
    return re.sub(r"[\s_-]+", "-", plain.strip())


def spelt(typed: object, names: Iterable[T]) -> T | None:
    """The name that was meant: an exact match, or else the only loose one."""
    wanted = slug(typed)
    matches = [name for name in names if slug(name) == wanted]
    if len(matches) == 1:
        return matches[0]
    return next((name for name in matches if name == typed), None)


def with_article(noun: str) -> str:
    return f"{'an' if noun[:1].lower() in 'aeiou' else 'a'} {noun}"


def counted(number: float, noun: str, plural: str = "") -> str:
    return f"{number:g} {noun if number == 1 else plural or noun + 's'}"
