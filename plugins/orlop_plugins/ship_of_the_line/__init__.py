"""The toggleable rules of Ship of the Line. Each has its cases beside it."""

from orlop.kit import Package

plugin = Package(
    __name__,
    "ship-of-the-line",
    rule_files="**/*.rules",
    rules=["basic.stern_chase:rule"],
    players=["tactics:CAPTAIN"],
    generator="generator:generate",
    generator_steps="generator:STEPS",
)
