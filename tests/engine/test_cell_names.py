"""A map names each of its cells."""

from xml.etree import ElementTree

import pytest

import orlop
from orlop._svg import picture
from orlop._svg.page import Page

SVG = "{http://www.w3.org/2000/svg}"
NAMES = f".//{SVG}g[@class='cell-names']"


def opening(id):
    return orlop.new_game(id, seed=1).view()


def written_at(root, x, y, reach):
    """What the tiles put within `reach` of a point, as a browser would repeat them."""
    for rect in root.find(NAMES):
        tile = root.find(f".//{SVG}pattern[@id='{rect.get('fill')[5:-1]}']")
        left, top, width, height = (
            float(rect.get(key, 0)) for key in ("x", "y", "width", "height")
        )
        if left <= x <= left + width and top <= y <= top + height:
            across = (x - float(tile.get("x", 0))) % float(tile.get("width"))
            down = (y - float(tile.get("y", 0))) % float(tile.get("height"))
            for text in tile.iter(f"{SVG}text"):
                if abs(float(text.get("x")) - across) + abs(float(text.get("y")) - down) < reach:
                    yield text.text


@pytest.mark.parametrize(
    ("id", "names"),
    [
        ("flying-colors/lake-erie", {(8, 13): "0813", (11, 10): "1110", (70, 34): "7034"}),
        ("ship-of-the-line/introductory", {(1, 1): "1,1", (4, 10): "4,10"}),
    ],
)
def test_a_cell_has_its_name_on_the_screen_and_in_print(id, names):
    view = opening(id)
    page, screen = Page(view["scene"], ""), ElementTree.fromstring(picture(view))
    for cell, name in names.items():
        x, y = page.place(cell)
        assert "".join(written_at(screen, x, y - page.scale / 4, page.scale / 8)) == name
    printed = list(ElementTree.fromstring(picture(view, printed=True)).find(NAMES).itertext())
    columns, rows = view["scene"]["size"]
    assert len(set(printed)) == columns * rows
    assert set(names.values()) <= set(printed)


def test_a_large_map_on_the_screen_has_far_fewer_elements_than_cells():
    root = ElementTree.fromstring(picture(opening("flying-colors/lake-erie")))
    assert len(list(root.iter())) < 70 * 34 / 3
