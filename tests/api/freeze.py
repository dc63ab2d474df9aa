"""Freezes what a release promises: PYTHONPATH=tests python -m api.freeze VERSION

Run it once for each release, with that release installed. It will not write over a folder.
"""

import json
import sys
from importlib.metadata import entry_points
from pathlib import Path
from tempfile import TemporaryDirectory

from click.testing import CliRunner

from api.promises import RELEASED, as_text, commands, python, rulesets, schemas
from serving import served


def present():
    """The facts of the running code, by the name of the file that would hold them."""
    main = entry_points(group="console_scripts")["orlop"].load()

    def command(*arguments):
        return CliRunner().invoke(main, arguments, catch_exceptions=False).stdout

    found = {"python": python.facts(), "commands": commands.facts(main)}
    with (
        TemporaryDirectory() as folder,
        served(Path(folder, "table.sqlite"), "--no-browser") as table,
        table.client() as api,
    ):
        api.headers["Authorization"] = f"Bearer {table.key}"
        found["routes"] = schemas.of_routes(api.get("openapi.json").json())
        for ruleset in json.loads(command("rulesets", "--json")):
            found[ruleset["id"]] = rulesets.facts(ruleset["id"], command, api)
        return {name: list(facts) for name, facts in found.items()}


if __name__ == "__main__":
    files = present()
    (RELEASED / sys.argv[1]).mkdir(parents=True)
    for name, facts in files.items():
        (RELEASED / sys.argv[1] / f"{name}.txt").write_text(as_text(facts), "utf-8")
