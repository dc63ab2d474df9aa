"""A club's folder as one file, and packs that a stranger could have made."""

import zipfile
from contextlib import closing
from pathlib import Path

import httpx
import pytest

import orlop
from orlop_apps.table.app import create_app
from orlop_apps.table.service import TableService
from orlop_apps.table.store import Store
from support import ABEAM, EXAMPLES

FIGHT = Path(ABEAM).read_text("utf-8")


@pytest.fixture
def club(write, cli):
    write("club/moonlight.rules", (EXAMPLES / "moonlight.rules").read_text("utf-8"))
    write("club/fights/dusk.yaml", FIGHT + "rules: [../moonlight.rules]\ntables: ../hull.csv\n")
    write("club/hull.csv", "id;points\nsixth rate;11,5\n")
    write("club/install.py", "raise SystemExit")
    done = cli("pack", "club")
    assert done.exit_code == 0, done.output
    assert "Left out install.py" in done.stderr
    Path("club").rename("elsewhere")
    return "club.orlop"


def zipped(files):
    with zipfile.ZipFile("odd.orlop", "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in files.items():
            archive.writestr(name, text)
    return "odd.orlop"


def points(setup):
    return setup.rulebook.tables["hull"]["sixth-rate"].points


def test_a_pack_stands_wherever_a_file_can(club):
    for scenario in (club, f"{club}/fights/dusk.yaml"):
        setup = orlop.prepare(scenario)
        assert ("moonlight" in orlop.new_game(setup).rules, points(setup)) == (True, 11.5)
    assert "moonlight" in orlop.new_game(ABEAM, rules=[club]).rules
    assert [points(orlop.prepare(ABEAM, tables=each)) for each in (None, club)] == [10, 11.5]


def test_commands_offer_a_packs_rules_and_scenarios_and_a_save_needs_no_pack(club, cli):
    assert "moonlight" in cli("rules", "ship-of-the-line", "--pack", club).stdout
    assert "ship-of-the-line/dusk" in cli("scenarios", "--pack", club).stdout
    assert "ship-of-the-line/dusk" not in cli("scenarios", "ship-of-the-line").stdout
    assert cli("check", club).stdout == "No faults in 3 files.\n"
    assert cli("turn", "new", "g.json", "ship-of-the-line/dusk", "--pack", club).exit_code == 0
    Path(club).unlink()
    assert "moonlight" in orlop.replay("g.json").rules


async def test_the_table_offers_a_pack(club):
    with closing(Store(Path("table.sqlite"))) as store:
        app = httpx.ASGITransport(create_app(TableService(store, orlop.Registry(packs=[club]))))
        key = {"Authorization": f"Bearer {store.host_key}"}
        async with httpx.AsyncClient(transport=app, base_url="http://127.0.0.1/api") as api:
            choices = {"scenario": "ship-of-the-line/dusk", "params": {"moonlight.sight": 2}}
            assert (await api.post("games", json=choices, headers=key)).status_code == 201


def test_a_scenario_names_its_packs_rules_by_id_from_any_folder(write, cli):
    write(
        "club/rules/club.rules",
        "rule rum:\n    for ship-of-the-line\n    modify gun_roll:\n        add 1",
    )
    write("club/fights/dusk.yaml", FIGHT + "rules: [rum]\n")
    write("club/~$open.xlsx", "a lock file")
    assert cli("pack", "club").exit_code == 0
    assert "rum" in orlop.new_game("club.orlop").rules
    write("club/old/club.rules", "rule rum:\n    for ship-of-the-line")
    assert "'rum' is also in" in cli("pack", "club").stderr


def test_one_games_figures_in_a_pack_are_not_taken_for_anothers():
    pack = zipped({"hull.csv": "id,points\nsloop,9"})
    with pytest.raises(orlop.InputError, match="no tables for Sails of Glory"):
        orlop.prepare("sails-of-glory/duel", tables=pack)


def test_the_same_folder_gives_the_same_pack(club, cli):
    cli("pack", "elsewhere", "--output", "again.orlop")
    assert Path("again.orlop").read_bytes() == Path(club).read_bytes()


@pytest.mark.parametrize(
    ("name", "text", "said"),
    [
        (
            "bad.rules",
            "rule bad:\n    for ship-of-the-line\n    modify gun_rol:\n        add 1",
            "club/bad.rules:3",
        ),
        ("out.yaml", FIGHT + "rules: [../outside.rules]", "can name only its own files"),
        ("rules.csv", "id,value\nrakng.multiplier,3", "Did you mean 'raking'"),
        ("hull.csv", "id,points\nsloop,lots", "club/hull.csv, row 2, column B"),
        (
            "a.cases.yaml",
            "cases:\n  - name: wrong\n    scenario: ship-of-the-line/introductory\n"
            "    rounds: 0\n    expect: {round: 5}",
            "FAIL wrong",
        ),
    ],
)
def test_a_folder_with_a_fault_is_not_packed(write, cli, name, text, said):
    write("outside.rules", "rule outside:\n    for ship-of-the-line")
    write(f"club/{name}", text)
    done = cli("pack", "club")
    assert (done.exit_code, said in done.stderr) == (1, True), done.output
    assert not Path("club.orlop").exists()


@pytest.mark.parametrize("key", ["rules", "tables"])
@pytest.mark.parametrize("path", ["../outside.rules", "a/../../outside.rules", "{}/outside.rules"])
def test_a_pack_names_nothing_outside_itself(write, key, path):
    write("outside.rules", "rule outside:\n    for ship-of-the-line")
    pack = zipped({"fight.yaml": f"{FIGHT}{key}: ['{path.format(Path.cwd())}']"})
    with pytest.raises(orlop.InputError, match="only its own files"):
        orlop.prepare(pack)


@pytest.mark.parametrize(
    ("files", "said"),
    [
        ({"../up.rules": ""}, "not a plain path"),
        ({"/top.rules": ""}, "not a plain path"),
        ({"run.py": ""}, "not a rule, a scenario"),
        ({"big.rules": " " * 1_000_001}, "larger than the limit"),
        ({f"{n}.md": " " * 1_000_000 for n in range(11)}, "holds more than the limit"),
        ({f"{n}.md": "" for n in range(201)}, "limit of 200 files"),
    ],
    ids=lambda each: each if isinstance(each, str) else "",
)
def test_an_odd_archive_is_refused(files, said):
    with pytest.raises(orlop.InputError, match=said):
        orlop.Registry(packs=[zipped(files)])


def test_a_damaged_pack_is_refused(club):
    Path(club).write_bytes(Path(club).read_bytes()[:-30])
    with pytest.raises(orlop.InputError, match="is damaged"):
        orlop.prepare(club)
