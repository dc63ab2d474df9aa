import gc
import os
import textwrap

import pytest
from click.testing import CliRunner
from hypothesis import settings

from orlop_apps.cli import main

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

# Imports and games make many objects and few cycles, so frequent collections are waste.
gc.set_threshold(50_000)


def pytest_collection_finish():
    """The modules and the tests last for the whole run, so no collection need look at them."""
    gc.freeze()


@pytest.fixture(autouse=True)
def _own_folder(tmp_path, monkeypatch):
    """Each test works in an empty folder, and saves nothing among the user's data."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("platformdirs.user_data_path", lambda name: tmp_path / "data")


@pytest.fixture
def write(tmp_path):
    def write(name, text):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(textwrap.dedent(text).lstrip("\n"), encoding="utf-8")
        return name

    return write


@pytest.fixture
def rule(write):
    """Writes a rule for Ship of the Line from its body, and gives the file's name."""

    def rule(id, body=""):
        body = textwrap.indent(textwrap.dedent(body).strip("\n"), "    ")
        return write(f"{id}.rules", f"rule {id}:\n    for ship-of-the-line\n{body}\n")

    return rule


@pytest.fixture
def cli():
    def cli(*arguments, typed=None):
        return CliRunner().invoke(main, list(map(str, arguments)), typed, catch_exceptions=False)

    return cli


@pytest.fixture
def golden():
    """Compares text with a file. UPDATE_GOLDEN=1 rewrites the file instead."""

    def golden(path, text):
        if os.environ.get("UPDATE_GOLDEN"):
            path.write_text(text, encoding="utf-8")
        assert text == path.read_text(encoding="utf-8")

    return golden
