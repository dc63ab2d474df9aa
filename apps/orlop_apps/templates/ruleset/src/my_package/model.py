"""The state of a game."""

from attrs import define

from orlop import kit

SIZE, HILL, HEALTH = 5, (3, 3), 3


@define(kw_only=True, eq=False)
class Knight(kit.Unit):
    at: kit.Square
    health: int = HEALTH


@define(kw_only=True, eq=False)
class Battle(kit.Board):
    units: dict[str, Knight]

    def standing(self) -> list[Knight]:
        return [knight for knight in self.units.values() if knight.health > 0]


def on_the_field(square: tuple[int, int]) -> bool:
    return 1 <= min(square) <= max(square) <= SIZE
