"""The toggleable rules of Flying Colors. Each has its cases beside it."""

from orlop.kit import Package

plugin = Package(
    __name__,
    "flying-colors",
    rule_files="*.rules",
    players=["tactics:NOVICE", "tactics:CAPTAIN"],
    generator="schedule:next_battle",
)
