"""Files as people really type and save them."""

import codecs
from pathlib import Path

import pytest

import orlop
from orlop import InputError
from support import ABEAM, EXAMPLES

FILES = Path(__file__).parent / "files"
CLEAN = (FILES / "clean.yaml").read_text(encoding="utf-8")


def digest(scenario, *rules):
    return orlop.new_game(scenario, rules=rules, seed=1, players="novice").digest()


@pytest.mark.parametrize("name", ["typed-loosely.yaml", "windows-1252.yaml"])
def test_a_loose_file_gives_the_clean_files_game(name):
    assert digest(FILES / name) == digest(FILES / "clean.yaml")


@pytest.mark.parametrize(
    "data",
    [
        CLEAN.encode("utf-16"),
        CLEAN.encode("utf-16-be"),
        codecs.BOM_UTF8 + CLEAN.replace("\n", "\r\n").encode(),
        CLEAN.replace("\n", "\r").encode(),
        CLEAN.replace("  - ", "\t- ").replace(": ", ":\xa0").encode(),
        CLEAN.replace("  - {", "\t- {\n\t\t").encode(),
        CLEAN.replace("\u00e9", "e\u0301").encode(),
    ],
)
def test_the_way_a_file_was_saved_makes_no_difference(data):
    Path("saved.yaml").write_bytes(data)
    assert digest("saved.yaml") == digest(FILES / "clean.yaml")


def test_names_stay_text():
    view = orlop.new_game(FILES / "names-yaml-would-convert.yaml").view()
    assert (view["title"], list(view["units"])) == ("3:1", ["No", "0712"])


def test_a_rule_pasted_from_a_document_is_the_same_rule():
    assert digest(ABEAM, FILES / "pasted-from-a-document.rules") == digest(
        ABEAM, EXAMPLES / "moonlight.rules"
    )


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("two-rules-keys.yaml", r":9:1: 'rules' is given twice, on lines 3 and 9"),
        ("misspelt-key.yaml", r":8:\d+: .* Did you mean 'officers'"),
    ],
)
def test_a_slip_is_located(name, message):
    with pytest.raises(InputError, match=message):
        orlop.new_game(FILES / name)


def test_a_fused_keyword_is_an_error():
    with pytest.raises(InputError, match=r":4:21: .* Did you mean 'when range'"):
        orlop.new_game(ABEAM, rules=[FILES / "fused-keyword.rules"])


@pytest.mark.parametrize(
    ("old", "new", "line", "message"),
    [
        (
            "[5, 2]",
            "[11, 2]",
            7,
            r"off the map at \[11, 2\]. Choose a square from \[1, 1\] to \[10, 10\]",
        ),
        ("[5, 2]", "[5]", 7, "two whole numbers"),
        ("sixth-rate", "sixt-rate", 7, "Did you mean 'sixth-rate'"),
        ("Flora", "resolue", 8, "two ships called"),
        ("side: british", "side: french", 7, "two sides"),
        (", facing: south", "", 7, "needs a 'facing'"),
        (", hull: sixth-rate", "", 7, "needs 'hull'"),
        (
            "facing: south",
            "facing: south, crew: veteran",
            7,
            "the rule 'veteran-crew', which is not on",
        ),
        ("facing: south", "facing: south, guns: {port: -1}", 7, "from 0 to"),
        ("facing: south", "facing: south, guns: {all: 1}", 7, "no 'all' arc"),
        ("facing: south", "facing: south, lost: [21]", 7, "no maneuver called '21'"),
        ("facing: south", "facing: south, zone: van", 7, "no zone 'van'"),
        ("wind: north", "wind: nort", 5, "Did you mean 'north'"),
        ("wind: north", "current: east", 5, "the rule 'currents', which is not on"),
        ("wind: north", "round_limit: 0", 5, "from 1 to"),
        ("wind: north", "weather_gauge: spanish", 5, "no side called 'spanish'"),
        ("wind: north", "zones: {frnch: {edge: north}}", 5, "Did you mean 'french'"),
        ("wind: north", "zones: {french: {tiles: [B]}}", 5, "no tile 'B'"),
        ("[10, 10]", "[10, 1000]", 4, "from 1 to 500"),
        ("strong-winds", "strong-wind", 3, "Did you mean 'strong-winds'"),
        ("strong-winds", "missing.rules", 3, "no file called"),
        ("ship-of-the-line", "ship-of-the-lime", 1, "Did you mean 'ship-of-the-line'"),
        ("Off Ushant", "Off: Ushant", 2, "not valid YAML"),
        ("Off Ushant", '"\\e[2J"', 2, "control characters"),
        ("Off Ushant", "[" * 500, 2, "nested more than"),
        ("title: Off Ushant", "title: &a [*a]", 2, "alias"),
    ],
)
def test_a_bad_scenario_gets_a_located_message(write, old, new, line, message):
    with pytest.raises(InputError, match=rf"^bad.yaml:{line}:\d+: .*{message}"):
        orlop.new_game(write("bad.yaml", CLEAN.replace(old, new)))


@pytest.mark.parametrize(("old", "new"), [("Flora", "''"), ("british", "''")])
def test_a_name_cannot_be_empty(write, old, new):
    with pytest.raises(InputError, match=r"needs a name"):
        orlop.new_game(write("bad.yaml", CLEAN.replace(old, new)))


def test_an_alias_bomb_is_refused(write):
    rows = ["a0: &a0 [x, x]", *(f"a{n}: &a{n} [*a{n - 1}, *a{n - 1}]" for n in range(1, 35))]
    with pytest.raises(InputError, match="expands past the limit"):
        orlop.new_game(write("bomb.yaml", CLEAN + "\n".join(rows)))


def test_a_rule_files_path_is_relative_to_its_scenario(write):
    write("club/night/dark.rules", "rule dark:\n    for ship-of-the-line\n")
    scenario = write("club/battle.yaml", CLEAN.replace("strong-winds", "night/dark.rules"))
    assert "dark" in orlop.new_game(scenario).rules
