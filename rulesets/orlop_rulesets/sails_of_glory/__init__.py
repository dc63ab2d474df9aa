"""Sails of Glory (Ares Games): maneuver cards and damage tokens, on an open table."""

from orlop.kit import Package

plugin = Package(
    __name__,
    "sails-of-glory",
    defines="ruleset:SAILS_OF_GLORY",
    players=["players.novice:NOVICE", "players.captain:CAPTAIN"],
)
