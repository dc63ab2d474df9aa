"""Smoke on the Water (Canis Publishing): Civil War ironclads under written orders."""

from orlop.kit import Package

plugin = Package(
    __name__,
    "smoke-on-the-water",
    defines="ruleset:SMOKE_ON_THE_WATER",
    players=["players.novice:NOVICE", "players.captain:CAPTAIN"],
)
