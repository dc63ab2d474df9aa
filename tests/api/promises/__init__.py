"""What a release promises to programs and to rule files, as facts that can be compared.

A fact is a subject with an aspect, and a JSON value: `orlop.load(trace) default = false`. Each
module here reads one kind from the running code, through public names only.
"""

import json
from pathlib import Path

RELEASED = Path(__file__).parent.parent / "released"


def as_text(facts):
    return "".join(f"{key} = {json.dumps(value)}\n" for key, value in facts)


def from_text(text):
    pairs = (line.split(" = ", 1) for line in text.splitlines())
    return {key: json.loads(value) for key, value in pairs}


def _no_fewer(then, now):
    """None stands for anything at all."""
    return now is None or (then is not None and all(each in now for each in then))


def _no_more(then, now):
    return _no_fewer(now, then)


def _no_narrower(then, now):
    (low, high), (new_low, new_high) = then, now
    return (new_low is None or (low is not None and new_low <= low)) and (
        new_high is None or (high is not None and new_high >= high)
    )


def _in_the_same_order(then, now):
    return [each for each in now if each in then] == then


def _the_same(then, now):
    return then == now and isinstance(then, bool) == isinstance(now, bool)


_KEPT_IF = {
    "accepts": _no_fewer,
    "includes": _no_fewer,
    "requires": _no_more,
    "gives": _no_more,
    "range": _no_narrower,
    "sequence": _in_the_same_order,
}
"""The aspects that may change in one direction. Any other must stay as it is."""


def broken(released, present):
    """A line for each released fact that no longer holds. New facts break nothing."""
    present = from_text(as_text(present))
    lines = []
    for key, then in released.items():
        if key not in present:
            lines.append(f"{key}: lost")
        elif not _KEPT_IF.get(key.rpartition(" ")[2], _the_same)(then, present[key]):
            lines.append(f"{key}: was {json.dumps(then)}, is {json.dumps(present[key])}")
    return lines
