"""An owner's figures in CSV and .xlsx files, as people save them."""

import datetime
from pathlib import Path

import openpyxl
import pytest

import orlop
from orlop._base.spreadsheets import as_csv, as_workbook, read_sheets
from orlop._game.internals import GameInternals
from support import ABEAM

RULESETS = list(orlop.Registry().rulesets)


def hulls(file, scenario=ABEAM, **options):
    return orlop.prepare(scenario, tables=file, **options).rulebook.tables["hull"]


def workbook(**sheets):
    book = openpyxl.Workbook()
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save("club.xlsx")
    return "club.xlsx"


@pytest.mark.parametrize(
    ("name", "text", "encoding"),
    [
        ("hull.csv", "id,points,broadside\nsixth-rate,11.5,5\n", "utf-8"),
        ("hulls.csv", "ID;Points;Broadside\r\nSixth Rate;11,5;5,0\r\n", "utf-8-sig"),
        (
            "club.csv",
            "Règles du club;;\n;;\nhull;points;broadside\n;;\n6th rate;11,5;5\n",
            "cp1252",
        ),
        ("club.csv", 'hull\n,broadside,id,points,notes\n,5,sixth-rate,"11,5","a, b"\n', "utf-8"),
        ("hull.csv", "id,points,broadside\nsixth-rate,1.15E+01,5\nTotal,11.5,5\n", "utf-8"),
        ("hull.tsv", "id\tpoints\tbroadside\nsixth-rate\t 11.5 \t5\n", "utf-16"),
        ("hull.csv", "sep=|\nid|points|broadside\nsixth-rate|11.5|5\n", "utf-8"),
    ],
)
def test_a_csv_file_is_read_however_it_was_saved(name, text, encoding):
    Path(name).write_bytes(text.encode(encoding))
    hull = hulls(name)["sixth-rate"]
    assert (hull.points, hull.broadside, hull.ends, hull.provenance) == (11.5, 5, 1, "owner")
    assert "Total" not in hulls(name)


def test_a_workbook_may_have_titles_and_notes_and_its_save_stands_alone():
    rows = [["Our hulls"], [], ["id", "points"], ["sixth rate", 11.5], [], ["sloop", "7,5"]]
    file = workbook(notes=[["Agreed", "in March"]], Hull=rows)
    assert [hulls(file)[id].points for id in ("sixth-rate", "sloop")] == [11.5, 7.5]
    game = orlop.new_game(ABEAM, tables=file, seed=1, players="captain")
    game.save("game.json")
    Path(file).unlink()
    assert orlop.replay("game.json").digest() == game.digest()


@pytest.mark.parametrize(
    ("cell", "said"),
    [
        ("lots", "Expected a number"),
        ("=1+1", "formula has no value"),
        (datetime.date(2026, 1, 2), "has become a date"),
        ("1,500", "decimal or thousands"),
    ],
)
def test_a_bad_cell_is_named_by_sheet_row_and_column(cell, said):
    with pytest.raises(orlop.InputError, match=said) as refusal:
        hulls(workbook(hull=[["Title"], ["id", "size", "points"], ["sloop", 3, cell]]))
    assert str(refusal.value).startswith("club.xlsx, sheet 'hull', row 3, column C: ")


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("id,pionts\nsloop,3", "row 1, column B: .*Did you mean 'points'"),
        ("id,points\nsloop,3,5", "row 2, column C: This cell is under no heading"),
        ("id,points,size\n,3,4", "row 2, column A: This row has figures, but no id"),
        ("id,points\n,3", "row 2, column A: This row has figures, but no id"),
        ("id,points,size\nsloop;3;4\ncutter,1,1", "row 2, column A: These cells have run together"),
        ("id,points\nsloop,3\nSloop,4", "row 3, column A: 'Sloop' is also at hull.csv, row 2"),
        ('id,points,notes\nsloop,3,"oops\ncutter,9,x', "quotation mark"),
        ("sloop,3", "There is no table here"),
    ],
)
def test_a_csv_file_that_cannot_be_understood_is_refused(write, text, said):
    with pytest.raises(orlop.InputError, match=f"hull.csv.*{said}"):
        hulls(write("hull.csv", text))


@pytest.mark.parametrize("kind", ["csv", "xlsx"])
@pytest.mark.parametrize("ruleset", RULESETS)
def test_an_export_reads_back_as_the_same_figures(cli, ruleset, kind):
    assert cli("tables", ruleset, "--export", "--output", f"all.{kind}").exit_code == 0
    scenario = ABEAM if ruleset == "ship-of-the-line" else f"{ruleset}/duel"
    usual, loaded = (
        orlop.prepare(scenario, rules=["all"], tables=file).rulebook
        for file in (None, f"all.{kind}")
    )
    assert (loaded.tables, loaded.settings) == (usual.tables, usual.settings)


def test_exported_text_is_never_a_formula():
    sheets = {"hull": [["id", "title"], ["sloop", "=1+1"]]}
    Path("all.xlsx").write_bytes(as_workbook(sheets))
    assert openpyxl.load_workbook("all.xlsx")["hull"]["B2"].data_type == "s"
    assert "sloop,'=1+1" in as_csv(sheets)
    assert read_sheets("all.csv", as_csv(sheets).encode())[0].rows[2] == ["sloop", "=1+1"]


def test_a_second_export_keeps_the_corrections_made_in_the_first(cli, write):
    cli("tables", "ship-of-the-line", "--output", write("mine.csv", "corrected"))
    assert Path("mine.backup-1.csv").read_text() == "corrected"


def test_a_row_that_is_added_is_noticed_in_case_it_was_misspelt(write):
    setup = orlop.prepare(ABEAM, tables=write("hull.csv", "id,points\nslop,3"))
    assert setup.notices == ("Your tables add the hull 'slop'. Did you mean 'sloop'?",)


def test_several_files_of_figures_all_count(write, cli):
    files = [
        write("hull.csv", "id,points\nsloop,7"),
        write("rules.csv", "id,value\nraking.multiplier,3"),
    ]
    cli("turn", "new", "game.json", ABEAM, *(f"--tables={file}" for file in files))
    saved = GameInternals(orlop.load("game.json")).setup.rulebook
    assert (saved.tables["hull"]["sloop"].points, saved.settings["raking"]) == (
        7,
        {"multiplier": 3},
    )


def test_check_warns_of_a_guess_a_skipped_sheet_and_an_unknown_rule(cli):
    sheets = {
        "ours": [["id", "broadside"], ["sloop", 4]],
        "Members": [["ID", "Paid"], [1, "yes"]],
        "rules": [["id", "value"], ["rakng.multiplier", 3]],
    }
    said = cli("check", workbook(**sheets)).output
    assert "No faults" in said, said
    assert all(
        each in said for each in ("is the hull table", "'Members'", "mean 'raking'", "No faults")
    )


RULES = """
id,value
raking.multiplier,4
bomb-vessels.price,15
bomb-vessels.hull.bomb-vessel.points,10
bomb-vessels.hull.bomb-vessel.size,6
"""


def test_a_rules_figures_are_its_defaults_and_switch_nothing_on(write):
    file = write("rules.csv", RULES)
    rulebook = orlop.prepare(ABEAM, tables=file).rulebook
    assert rulebook.settings["raking"] == {"multiplier": 4}
    assert "bomb-vessel" not in rulebook.tables["hull"]
    bomb = hulls(file, rules=["bomb-vessels"])["bomb-vessel"]
    assert (bomb.points, bomb.size) == (15, 6)
    chosen = orlop.prepare(ABEAM, tables=file, params={"raking.multiplier": 3})
    assert chosen.rulebook.settings["raking"] == {"multiplier": 3}


def test_a_scenario_names_its_tables_and_the_players_go_on_top(write):
    write("club/hull.csv", "id,points,size\nsloop,9,5")
    scenario = write("club/fight.yaml", Path(ABEAM).read_text() + "tables: hull.csv\n")
    mine = orlop.Source("hull.csv", "id,points\nsloop,7")
    sloop = hulls(mine, scenario)["sloop"]
    assert (sloop.points, sloop.size) == (7, 5)


def test_a_scenario_in_text_can_name_a_rule_that_is_given_beside_it():
    scenario = orlop.Source("fight.yaml", Path(ABEAM).read_text() + "rules: [rum.rules]\n")
    rum = orlop.Source("rum.rules", "rule rum:\n    for ship-of-the-line")
    assert "rum" in orlop.new_game(scenario, rules=[rum]).rules
