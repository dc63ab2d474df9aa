"""Every snippet in the docs runs, in order, in a folder of the page's own.

A block with a file name after its language is written to that file. `sh` and `lua` blocks set up a
machine or an editor, `text` is a diagram, and tests/site runs the `js`. No others are skipped.
"""

import doctest
import os
import re
import shutil
import subprocess
import sys
import textwrap
from pathlib import Path

import pytest

from orlop import Source
from orlop._registry import installed
from orlop_dsl import check
from support import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))


def faults_in(text):
    if not text.startswith(("rule ", "preset ")):
        text = "rule snippet:\n    for ship-of-the-line\n" + textwrap.indent(text, "    ")
    return [str(fault) for fault in check([Source("snippet.rules", text)], installed()).faults]


def run_console(text):
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    environment = os.environ | {
        "PATH": path,
        "COLUMNS": "100",
        "PYTHONUTF8": "1",
        "PYTHONUNBUFFERED": "1",
    }
    for command, expected in re.findall(r"(?m)^\$ (.*)\n((?:(?!\$ ).*\n)*)", text):
        done = subprocess.run(
            # Starting workers would cost more than these games do, and changes no result.
            re.sub(r"^orlop (balance|sim|compare) ", r"\g<0>--jobs 1 ", command),
            shell=True,
            env=environment,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
        )
        flags = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE
        assert done.returncode == bool(re.search(r"FAIL|\d faults? in", expected)), done.stdout
        assert doctest.OutputChecker().check_output(expected, done.stdout, flags), done.stdout[
            -3000:
        ]


@each_page
def test_the_snippets_run(page):
    for folder in ("examples", "docs/cookbook"):
        shutil.copytree(ROOT / folder, folder)
    names = {}
    for language, file, text in re.findall(
        r"(?ms)^```([\w-]*) ?(\S*)\n(.*?)^```$", page.read_text("utf-8")
    ):
        if file:
            Path(file).write_text(text, encoding="utf-8")
        if language in ("rules", "rules-with-faults"):
            assert bool(faults := faults_in(text)) == (language != "rules"), faults
        elif language == "console":
            run_console(text)
        elif language == "python":
            exec(text, names)
        elif language == "pycon":
            test = doctest.DocTestParser().get_doctest(text, names, page.name, None, 0)
            runner = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS)
            assert runner.run(test, clear_globs=False).failed == 0
            names = test.globs
        else:
            assert language in ("sh", "lua", "js", "text") or (language in ("yaml", "csv") and file)


@each_page
def test_the_links_lead_somewhere(page):
    for target, _, heading in (
        link.partition("#") for link in re.findall(r"\]\(([^)]+)\)", page.read_text("utf-8"))
    ):
        path = page.parent / target if target else page
        assert path.exists(), target
        if heading:
            assert re.search(rf"(?mi)^#+ {heading.replace('-', '.')}$", path.read_text("utf-8")), (
                heading
            )


def test_the_expressions_in_the_language_reference_are_sound():
    page = (ROOT / "docs/language.md").read_text("utf-8")
    tables = page[page.index("## Dice") : page.index("## Presets")]
    cells = [row.split(" | ")[0] for row in tables.splitlines() if row.startswith("| `")]
    written = [each for cell in cells for each in re.findall("`(.*?)`", cell)]
    lets = "".join(f"    let v{index} = {each}\n" for index, each in enumerate(written))
    assert len(written) > 20
    assert faults_in(f"on attack_resolved:\n    let n = 2\n    let ship = firer\n{lets}") == []


def test_the_cookbook_lists_every_recipe():
    page = (ROOT / "docs/cookbook.md").read_text("utf-8")
    recipes = {path.name for path in (ROOT / "docs/cookbook").glob("*.rules")}
    assert recipes == set(re.findall(r"\]\(cookbook/([\w-]+\.rules)\)", page))
