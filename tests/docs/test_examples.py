"""The programs in docs/examples run as their first lines say."""

import re
import subprocess
import sys

import pytest

from serving import served
from support import ROOT

FOLDER = ROOT / "docs/examples"
PRINTS = {
    "bot.py": r"The bot beat the novice in ([5-9]\d|100) of 100 games",
    "referee.py": r"(?s)to blue: .*to red: .*to blue: That will not do.*to red: The game is over",
    "python_rule.py": r"gun roll: \+1 drill",
    "http_client.py": r"(?s)Blue 1 fires.*The winner is",
}


@pytest.mark.parametrize("name", sorted(path.name for path in FOLDER.glob("*.py")))
def test_the_example_runs(name):
    def output(*arguments):
        return subprocess.check_output([sys.executable, FOLDER / name, *arguments], text=True)

    if name == "http_client.py":
        with served("table.sqlite") as table:
            assert re.search(PRINTS[name], output(table.url))
    else:
        assert re.search(PRINTS[name], output())
    assert name in (ROOT / "docs/embedding.md").read_text("utf-8")
