"""Victory by holding the sea, or else by points."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from typing import Any, TypeVar

from orlop.kit import Board, Unit, listing

B = TypeVar("B", bound=Board)
U = TypeVar("U", bound=Unit)


def sides_with(battle: Board, counts: Callable[[U], bool]) -> list[str]:
    """The sides that have a ship that counts, in the scenario's order."""
    ships = battle.units.values()
    return [side for side in battle.sides if any(s.side == side and counts(s) for s in ships)]


def score_bounties(battle: B, bounty: Callable[[B, U], float]) -> None:
    """Give each side the bounty on each of the enemy's ships."""
    for ship in battle.units.values():
        battle.score[battle.enemy_of(ship.side)] += bounty(battle, ship)


def claim_the_sea(battle: Board, holding: Sequence[str]) -> None:
    """A side that alone holds the sea wins, whatever the points, unless a rule named a winner."""
    if len(holding) == 1 and not battle.claims:
        battle.claims = tuple(holding)


def fates_in_brief(battle: Any, side: str, words: Mapping[str, str]) -> str:
    """As in " (2 sunk and 1 captured)". `words` has each `status` that puts a ship out of it."""
    statuses = Counter(ship.status for ship in battle.units.values() if ship.side == side)
    fates = [f"{statuses[status]} {told}" for status, told in words.items() if statuses[status]]
    return f" ({listing(fates)})" if fates else ""
