"""The text of one rule, out of a file that may hold several."""

import re

from orlop._rules.rule import Preset, Rule

_TOP_LEVEL_BLOCK = re.compile(r"^(?=[^\s#])", re.MULTILINE)


def text_of_rule(rule: Rule | Preset) -> str:
    """From the rule's first line to the next line that is not indented."""
    assert rule.where is not None
    rows = rule.where.source.rows[rule.where.line - 1 :]
    block = _TOP_LEVEL_BLOCK.split("\n".join(row.rstrip() for row in rows))[1]
    return block.rstrip() + "\n"
