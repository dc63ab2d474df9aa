"""What `orlop site` writes, and what it leaves alone."""

import errno
import json
import re
from importlib.metadata import distribution
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

import orlop_apps.table
from orlop import InputError
from orlop_apps.site import fetching, gathering, writing
from orlop_apps.site.gathering import files_under
from support import ROOT


def test_a_site_is_small_and_has_the_tables_own_page(built):
    files, page = files_under(built), files_under(Path(orlop_apps.table.__path__[0], "static"))
    assert sum(map(len, files.values())) < 30_000_000
    assert set(page.pop("index.html").splitlines()) < set(files["index.html"].splitlines())
    assert page.items() < files.items()
    assert b"default-src 'self'" in files["index.html"]


def test_the_libraries_are_pinned_as_in_ci_and_have_all_that_they_need():
    pins = re.findall(r"(?m)^\w.*", fetching.REQUIREMENTS.read_text("utf-8"))
    assert set(pins) <= set((ROOT / "constraints.txt").read_text("utf-8").splitlines())
    names = {canonicalize_name(Requirement(pin).name) for pin in pins}
    browser = {"python_version": fetching.PYTHON, "sys_platform": "emscripten", "extra": ""}
    needed = {
        canonicalize_name(each.name)
        for name in names
        for each in map(Requirement, distribution(name).requires or ())
        if not each.marker or each.marker.evaluate(browser)
    }
    assert needed <= names


def test_without_npm_it_says_what_to_install(cli, monkeypatch, tmp_path):
    monkeypatch.setattr(fetching, "cache_folder", lambda: tmp_path / "cache")
    monkeypatch.setenv("PATH", "")
    refusal = cli("site", "out")
    assert refusal.exit_code == 2
    assert "needs npm" in refusal.stderr
    assert "Install Node.js" in refusal.stderr
    assert [each.name for each in tmp_path.rglob("*")] == ["cache"]


@pytest.mark.parametrize("place", ["photos", "photos/cat.txt"])
def test_a_place_that_is_not_a_site_is_refused(cli, write, place):
    write("photos/cat.txt", "A cat.")
    assert cli("site", place).exit_code == 2
    assert files_under(Path("photos")) == {"cat.txt": b"A cat."}


def test_a_second_build_replaces_only_the_sites_own_files(write):
    writing.write(site := Path("site"), {"index.html": b"1", "old/engine.bin": b"1"})
    for name in ("site/CNAME", "site/.git/HEAD", "outside.txt"):
        write(name, "Mine.")
    listing = json.loads((site / writing.LISTING).read_bytes())
    write(f"site/{writing.LISTING}", json.dumps({"files": [*listing["files"], "../outside.txt"]}))
    writing.check_place(site)
    writing.write(site, {"index.html": b"2", "new/engine.bin": b"2"})
    kept = {".git", "CNAME", "index.html", "new", writing.LISTING}
    assert {each.name for each in site.iterdir()} == kept
    assert (site / "index.html").read_bytes() == b"2"
    assert Path("outside.txt").exists()
    with pytest.raises(InputError, match="CNAME' is in the way"):
        writing.write(site, {"CNAME": b"3"})


def test_a_build_that_fails_leaves_everything_as_it_was(monkeypatch, tmp_path):
    writing.write(Path("old"), {"index.html": b"1"})
    before, write_bytes = (files_under(tmp_path), set(tmp_path.rglob("*"))), Path.write_bytes

    def fill_the_disk(path, data):
        if path.name == "engine.bin":
            raise OSError(errno.ENOSPC, "No space left on device")
        write_bytes(path, data)

    monkeypatch.setattr(Path, "write_bytes", fill_the_disk)
    for folder in ("old", "new"):
        with pytest.raises(OSError, match="No space"):
            writing.write(Path(folder), {"index.html": b"2", "engine.bin": b"2"})
    assert (files_under(tmp_path), set(tmp_path.rglob("*"))) == before


def test_a_pure_plugin_comes_with_its_libraries_and_a_compiled_one_is_left_out(write, monkeypatch):
    def install(name, file, requires="", plugin=True):
        folder = f"installed/{name}-1.dist-info"
        write(f"installed/{name}/__init__.py", "")
        write(f"installed/{name}/{file}", "")
        write(f"{folder}/METADATA", f"Name: {name}\nVersion: 1\nRequires-Dist: orlop\n{requires}")
        write(f"{folder}/RECORD", f"{name}/__init__.py,,\n{name}/{file},,\n")
        write(f"{folder}/entry_points.txt", f"[orlop]\n{name} = {name}:plugin\n" * plugin)

    install("pure", "fog.rules", "Requires-Dist: tides>=1\nRequires-Dist: fast; extra == 'x'")
    install("tides", "tables.py", plugin=False)
    install("heavy", "ice.rules", "Requires-Dist: fast")
    install("fast", "sums.so", plugin=False)
    monkeypatch.syspath_prepend("installed")
    files = gathering.orlop_and_plugins((said := []).append)
    assert {"pure/fog.rules", "pure-1.dist-info/entry_points.txt", "tides/tables.py"} < files.keys()
    assert not [name for name in files if name.startswith(("heavy", "fast"))]
    assert "Including the plugin pure." in said
    assert "Leaving out the plugin heavy: a browser cannot run fast/sums.so." in said
