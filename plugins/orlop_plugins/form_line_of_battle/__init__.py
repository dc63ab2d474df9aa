"""The Staines Wargamers' amendments to Form Line of Battle. Each has its cases beside it."""

from orlop.kit import Package

plugin = Package(
    __name__,
    "form-line-of-battle",
    rule_files="*.rules",
    players=["tactics:NOVICE", "tactics:CAPTAIN"],
)
