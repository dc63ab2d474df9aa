"""Ship of the Line, by Jonathan Clarke (FJ Gaming, 2004): the basic rules."""

from orlop.kit import Package

plugin = Package(
    __name__,
    "ship-of-the-line",
    defines="ruleset:SHIP_OF_THE_LINE",
    players=["players.novice:NOVICE", "players.captain:CAPTAIN"],
)
