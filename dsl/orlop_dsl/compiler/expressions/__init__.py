"""Checking an expression, and writing it as Python.

`expression` takes a node of the tree and gives `Code`. Each form of expression has a function in
one of these modules, marked with `@form` and the name of its rule in the grammar. Importing this
package registers them all.
"""

from orlop_dsl.compiler.expressions import dice, operators  # noqa: F401
from orlop_dsl.compiler.expressions.calls import word_named
from orlop_dsl.compiler.expressions.dispatch import (
    EFFECT_COST,
    condition,
    expect,
    expression,
    kept_in_bounds,
    of_one_kind,
)
from orlop_dsl.compiler.expressions.lists import loop_scope
from orlop_dsl.compiler.expressions.questions import question, unit_or_side
from orlop_dsl.compiler.expressions.quoted_text import template, text
from orlop_dsl.compiler.expressions.values import field_place

__all__ = [
    "EFFECT_COST",
    "condition",
    "expect",
    "expression",
    "field_place",
    "kept_in_bounds",
    "loop_scope",
    "of_one_kind",
    "question",
    "template",
    "text",
    "unit_or_side",
    "word_named",
]
