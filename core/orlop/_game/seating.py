"""Who plays each side."""

from collections.abc import Mapping

from orlop._base import InputError, spelt, suggest
from orlop._formats import Setup
from orlop._players import HUMAN, Player, fitted

Players = str | Player | Mapping[str, str | Player]


def seated(setup: Setup, players: Players, before: Mapping[str, Player]) -> dict[str, Player]:
    """The computer player of each side that has one, after applying `players` to `before`."""
    sides = setup.opening.sides
    if players == HUMAN:
        return {}
    if isinstance(players, Player):
        return dict.fromkeys(sides, fitted(players, setup.rulebook))
    wanted = players if isinstance(players, Mapping) else dict.fromkeys(sides, players)
    seats: dict[str, Player | None] = dict(before)
    for side, player in wanted.items():
        if isinstance(player, str):
            seats[side_called(side, sides)] = setup.registry.player(setup.rulebook.ruleset, player)
        elif isinstance(player, Player):
            seats[side_called(side, sides)] = player
        else:
            raise InputError("Give one player, or a mapping from sides to players.")
    return {side: fitted(player, setup.rulebook) for side, player in seats.items() if player}


def side_called(name: str, sides: tuple[str, ...]) -> str:
    if side := name if name in sides else spelt(name, sides):
        return side
    raise InputError(f"There is no side called '{name}'.{suggest(name, sides)}")
