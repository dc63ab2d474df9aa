"""Worked cases: a scenario, a script of orders and dice, and what must come of them."""

from orlop._formats.cases.runner import (
    Case,
    Outcome,
    cases_in,
    prepare_case,
    read_cases,
    run_case,
    switched_off_in,
)

__all__ = [
    "Case",
    "Outcome",
    "cases_in",
    "prepare_case",
    "read_cases",
    "run_case",
    "switched_off_in",
]
