"""Nothing that a release promised is lost or changed.

If this fails, mend the code. The files in `released` are never edited, and nothing rewrites them.
"""

from collections import Counter

import pytest

from api import freeze
from api.promises import RELEASED, broken, from_text

FILES = sorted(RELEASED.glob("*/*.txt"))


@pytest.fixture(scope="module")
def present():
    return freeze.present()


@pytest.mark.parametrize("file", FILES, ids=lambda file: f"{file.parent.name} {file.stem}")
def test_what_was_released_still_holds(file, present):
    lines = broken(from_text(file.read_text("utf-8")), present.get(file.stem, []))
    assert not lines, "\n".join(lines)


def test_each_release_has_its_signatures_flags_routes_and_games_frozen():
    kinds = {"python", "commands", "routes", "ship-of-the-line"}
    folders = list(RELEASED.iterdir())
    assert folders
    assert all(kinds <= {file.stem for file in folder.iterdir()} for folder in folders)


def test_no_fact_hides_another_of_the_same_name(present):
    counts = Counter((name, key) for name, facts in present.items() for key, _ in facts)
    assert [key for key, count in counts.items() if count > 1] == []
