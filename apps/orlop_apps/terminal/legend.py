"""How things on a map are told apart: by colour, and by letter for those who see none."""

from collections.abc import Mapping, Sequence
from string import ascii_uppercase
from typing import Any

from rich.text import Text

from orlop._model import liveries
from orlop_apps.terminal.ascii_fallbacks import ARROWS

SEA = ("#0a2340", "#0e2c4e")  # Close enough to be one colour in a 256-colour terminal.
RIPPLE = "#3f6584"
OFF_THE_MAP = "#1b1b1b"
GUTTER = 4

_STATUS_MARKS = {"captured": "\u2691", "struck": "\u2690", "aground": "_"}
_COLOURS = ("#6cb6ff", "#ff7b72", "#7ee787", "#f2cc60")


def arrow(heading: float | None) -> str:
    return "\u25a0" if heading is None else ARROWS[round(heading / 45) % 8]


class Legend:
    """Letters go to units as they are first seen: capitals to the first side, small to the next."""

    def __init__(self, sides: Sequence[str]) -> None:
        self._sides = list(sides)
        self._letters: dict[str, str] = {}
        self._colours = {side: _COLOURS[index] for side, index in liveries(sides).items()}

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

    def label(self, counter: Mapping[str, Any]) -> str:
        mark = _STATUS_MARKS.get(counter["status"]) or arrow(counter["heading"])
        return self.letter(counter["unit"], counter["side"]) + mark

    def style(self, counter: Mapping[str, Any]) -> str:
        taken = counter["status"] == "captured"
        return "#a0a0a0" if taken else f"bold {self.colour(counter['side'])}"


def map_key(scene: Mapping[str, Any]) -> list[Text]:
    edges = ("top", "right", "bottom", "left")
    flows = [Text(f"{arrow(flow['heading'])} {flow['label']}", "bold") for flow in scene["flows"]]
    kinds = {each["label"]: each for each in (*scene["patches"], *scene["areas"], *scene["marks"])}
    items = [
        Text.assemble(
            (f" {each['glyph']} ", f"#d8d8c0 on {each.get('colour', SEA[0])}"), " ", label
        )
        for label, each in kinds.items()
    ]
    items += [
        Text(f"{edges[round(each['heading'] / 90)]}: {each['label']}") for each in scene["borders"]
    ]
    rows = [flows, *(items[start : start + 2] for start in range(0, len(items), 2))]
    return [Text(" " * GUTTER) + Text("   ").join(row) for row in rows if row]
