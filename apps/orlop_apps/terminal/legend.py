"""How sides and units are told apart: by colour, and by letter for those who see none."""

from collections.abc import Sequence
from string import ascii_uppercase

_COLOURS = ("#6cb6ff", "#ff7b72", "#7ee787", "#f2cc60")
_BY_NAME = {"blue": 0, "red": 1, "green": 2, "yellow": 3}
_ARROWS = "\u2191\u2197\u2192\u2198\u2193\u2199\u2190\u2196"


def arrow(heading: float | None) -> str:
    return "\u25a0" if heading is None else _ARROWS[round(heading / 45) % 8]


class Legend:
    """Letters go to units as they are first seen: capitals to the first side, small to the next."""

    def __init__(self, sides: Sequence[str]) -> None:
        self._sides = list(sides)
        self._letters: dict[str, str] = {}
        free = [index for index in range(len(_COLOURS)) if index not in map(_BY_NAME.get, sides)]
        self._colours = {
            side: _COLOURS[_BY_NAME[side] if side in _BY_NAME else free.pop(0) if free else 0]
            for side in sides
        }

    def colour(self, side: str) -> str:
        return self._colours[side]

    def letter(self, unit: str, side: str) -> str:
        if unit not in self._letters:
            capital = self._sides.index(side) % 2 == 0
            number = sum(letter.isupper() == capital for letter in self._letters.values())
            tens, units = divmod(number, len(ascii_uppercase))
            letter = ("" if not tens else ascii_uppercase[(tens - 1) % 26]) + ascii_uppercase[units]
            self._letters[unit] = letter if capital else letter.lower()
        return self._letters[unit]
