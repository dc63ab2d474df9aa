"""Packs and spreadsheets at the table."""

import base64
import io
import shutil
import sqlite3
import zipfile
from contextlib import closing
from pathlib import Path

import openpyxl
import pytest

import orlop
from clubs import CHASE, MOONLIGHT, POINTS, club_pack, zipped
from orlop import Registry
from orlop_apps.table.service import TableService
from orlop_apps.table.store import Store
from serving import Seat, served

RELEASED = Path(__file__).parents[1] / "fixtures" / "1" / "table.sqlite"


def upload(api, name, data, **more):
    return api.post("uploads", json={"name": name, "data": base64.b64encode(data).decode()} | more)


def offered(api):
    ruleset = api.get("rulesets/ship-of-the-line").json()
    return {each["id"] for kind in ("rules", "presets", "scenarios") for each in ruleset[kind]}


def test_a_pack_outlasts_a_restart_and_its_games_outlast_it():
    shutil.copy(RELEASED, "table.sqlite")
    chase = {"scenario": "ship-of-the-line/night-chase", "players": {"french": "novice"}}
    with served("table.sqlite") as table, table.client() as api:
        usual = offered(api)
        contents = upload(api, "club.orlop", club_pack()).json()
        assert [each["title"] for each in contents["scenarios"]] == ["A chase by night"]
        assert contents["figures"][0]["changes"] == ["sloop (hull): points 7, not 8"]
        assert offered(api) - usual == {"moonlight", "club-night", chase["scenario"]}
        assert upload(api, "club.orlop", club_pack()).status_code == 409
        table.process.terminate()
        table.process.wait(20)
    with served("table.sqlite") as table, table.client() as api:
        assert api.get("uploads/club.orlop").content == club_pack()
        (figures,) = api.get("figures", params={"ruleset": "ship-of-the-line"}).json()
        tables = api.get("figures/file", params={"name": figures["name"]}).json()
        game = api.post("games", json=chase | {"tables": tables}).json()
        assert api.delete("uploads/club.orlop").status_code == 204
        assert (offered(api), api.get("uploads").json()) == (usual, [])
        assert Seat(api, game["seats"][0]).send().is_success
        table.process.terminate()
        table.process.wait(20)
    with closing(Store(Path("table.sqlite"))) as store:
        service = TableService(store, Registry())
        assert "moonlight" in service.session(game["id"]).game.rules
        with closing(sqlite3.connect(f"file:{RELEASED}?immutable=1", uri=True)) as released:
            old = [id for (id,) in released.execute("SELECT id FROM games")]
        assert old
        assert all(service.session(id).game.title for id in old)


@pytest.mark.parametrize(
    ("name", "data", "words"),
    [
        ("a.orlop", b"not a zip", "'a.orlop' is not a pack, or is damaged."),
        ("a.orlop", zipped({"run.py": "print()"}), "is not a rule, a scenario, a table or a note"),
        ("a.orlop", zipped({"../moon.rules": MOONLIGHT}), "is not a plain path inside it"),
        ("a.orlop", zipped({"chase.yaml": CHASE}), "no rule called 'moonlight'"),
        ("../a.orlop", club_pack(), "Give it a plainer name."),
        ("hull.csv", b"id,points\nsloop,many", "not 'many'"),
        ("chase.yaml", CHASE.encode(), "A scenario goes in a pack."),
        ("moon.rules", MOONLIGHT.encode(), "neither a pack"),
    ],
    ids=lambda each: each if isinstance(each, str) else "",
)
def test_a_faulty_file_is_refused_and_not_kept(api, name, data, words):
    refusal = upload(api, name, data)
    assert refusal.status_code == 422
    assert words in refusal.json()["faults"][0]["message"]
    assert "orlop-" not in refusal.text
    assert api.get("uploads").json() == []


def test_every_fault_is_located_and_the_sound_pack_stays(api):
    upload(api, "club.orlop", club_pack())
    broken = {"a.rules": MOONLIGHT.replace("gun_roll", "gun_rol"), "hull.csv": "id,points\nsloop,x"}
    faults = upload(api, "club.orlop", zipped(broken), replace=True).json()["faults"]
    assert {"club.orlop/a.rules", "club.orlop/hull.csv"} <= {each["file"] for each in faults}
    rival = zipped({"other.rules": MOONLIGHT.replace("= 4", "= 5")})
    assert "is also in the pack club.orlop." in upload(api, "rival.orlop", rival).json()["message"]
    assert "moonlight" in offered(api)
    api.delete("uploads/club.orlop")


def test_a_stored_pack_that_no_longer_loads_is_listed_and_not_offered():
    with closing(Store(Path("table.sqlite"))) as store:
        store.save_upload("old.orlop", zipped({"a.rules": MOONLIGHT.replace("ship-of", "gone")}))
        store.save_upload("club.orlop", club_pack())
        service = TableService(store, Registry())
        assert [bool(each.faults) for each in service.uploads.listed()] == [False, True]
        (copy,) = service.registry.packs
        assert copy.name == "club.orlop"
    assert not copy.exists()


def test_a_games_tables_are_downloaded_filled_in_and_uploaded(api):
    book = openpyxl.load_workbook(io.BytesIO(api.get("rulesets/ship-of-the-line/tables").content))
    next(row for row in book["rules"].rows if row[0].value == "raking.multiplier")[1].value = 3
    book.save(filled := io.BytesIO())
    (figures,) = upload(api, "ours.xlsx", filled.getvalue()).json()["figures"]
    assert figures["changes"] == ["raking (rule): multiplier 3, not 2"]
    assert api.get("figures", params={"ruleset": "flying-colors"}).json() == []
    api.delete("uploads/ours.xlsx")


def test_a_fault_in_a_workbook_names_its_sheet_and_cell(api):
    book = openpyxl.Workbook()
    book.active.title = "hull"
    for row in ("id", "points"), ("sloop", "many"):
        book.active.append(row)
    book.save(filled := io.BytesIO())
    [fault] = upload(api, "ours.xlsx", filled.getvalue()).json()["faults"]
    assert fault["place"] == "sheet 'hull', row 2, column B"


def test_a_pack_is_made_only_of_files_that_pass_their_cases(api):
    files = {"moonlight.rules": MOONLIGHT, "night-chase.yaml": CHASE, "hull.csv": POINTS}

    def made(**more):
        chosen = [{"name": name, "text": text} for name, text in (files | more).items()]
        return api.post("packs", json={"name": "club", "files": chosen})

    Path("club.orlop").write_bytes(made().content)
    assert zipfile.ZipFile("club.orlop").namelist() == sorted(files)
    assert "moonlight" in orlop.new_game("club.orlop", tables="club.orlop").rules
    starter = api.get("rulesets/ship-of-the-line").json()["starter"]
    assert made(**{"mine.rules": starter}).is_success
    wrong = made(**{"mine.rules": starter.replace("shot_away: [7]", "shot_away: [8]")})
    assert wrong.json()["file"] == "club.orlop/mine.rules"
