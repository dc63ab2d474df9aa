"""The page for packs and spreadsheets, in real Chromium."""

import json
import zipfile
from pathlib import Path

from playwright.sync_api import expect

from browsing import press, upload
from clubs import CHASE, MOONLIGHT, club_pack

EDITOR = "scenario ship-of-the-line"


def downloaded(page, button):
    with page.expect_download() as download:
        button.click()
    return download.value


def test_a_host_uploads_downloads_makes_and_removes_packs(device, table, api, screen, write):
    api.put("rule-files/moonlight.rules", json={"name": "moonlight.rules", "text": MOONLIGHT})
    page = device(f"{table.url}/#/packs", **screen)
    edited = json.dumps([{}, {"text": CHASE}])
    page.evaluate("it => import('./js/memory.js').then(m => m.remember(...it))", [EDITOR, edited])
    page.reload()
    upload(page, "Upload a pack or a spreadsheet", write("hull.csv", "id,points\nsloop,many"))
    expect(page.get_by_role("alert").first).to_contain_text("hull.csv, row 2, column B: ")

    Path("club.orlop").write_bytes(club_pack())
    upload(page, "Upload a pack or a spreadsheet", "club.orlop")
    card = page.get_by_role("article", name="club.orlop")
    for held in ("A chase by night", "Club night", "Action by moonlight", "points 7, not 8"):
        expect(card).to_contain_text(held)
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    again = downloaded(page, card.get_by_role("button", name="Download"))
    assert (again.suggested_filename, again.path().read_bytes()) == ("club.orlop", club_pack())
    tables = downloaded(page, page.get_by_role("button", name="Download as CSV"))
    assert "third-rate" in tables.path().read_text("utf-8-sig")

    upload(page, "Add a scenario file", write("chase.yaml", CHASE))
    press(page, "Download the pack")
    expect(page.get_by_role("alert").first).to_contain_text("no rule called 'moonlight'")
    page.get_by_label("moonlight.rules").check()
    page.get_by_label("chase.yaml").uncheck()
    page.get_by_label("Your Ship of the Line scenario").check()
    page.get_by_label("club.orlop: hull.csv").check()
    made = downloaded(page, page.get_by_role("button", name="Download the pack"))
    held = zipfile.ZipFile(made.path()).namelist()
    assert held == ["a-chase-by-night.yaml", "hull.csv", "moonlight.rules"]

    page.goto(f"{table.url}/#/")
    for offered in ("A chase by night", "Club night, Action by moonlight and its own figures"):
        expect(page.locator(".lobby")).to_contain_text(offered)
    press(page, "Packs")
    press(page, "Remove")
    press(page, "Remove it")
    expect(page.get_by_text("Nothing has been uploaded yet.")).to_be_visible()
