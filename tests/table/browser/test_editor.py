"""The scenario editor, in real Chromium."""

from pathlib import Path

from playwright.sync_api import expect

import orlop
from browsing import press, upload
from support import ABEAM


def settled(page):
    page.wait_for_selector(".scenario-editor[aria-busy=false]")


def tab(page, name):
    page.get_by_role("tab", name=name).click()


def on_screen(page, x, y):
    """Where a spot on the map is. It is measured in cells, or in centimetres."""
    settled(page)
    return page.locator(".sheet > svg").evaluate(
        """(map, spot) => {
            const point = new DOMPoint(...spot.map((part) => part * map.dataset.scale));
            const { x, y } = point.matrixTransform(map.getScreenCTM());
            return [x, y];
        }""",
        [x, y],
    )


def touch(page, screen, *spots):
    """A click or a tap on one spot, or a drag from one to another."""
    points = [on_screen(page, *spot) for spot in spots]
    if not screen.get("has_touch"):
        page.mouse.move(*points[0])
        page.mouse.down()
        page.mouse.move(*points[-1], steps=3)
        page.mouse.up()
    elif len(points) == 1:
        page.touchscreen.tap(*points[0])
    else:
        finger = page.context.new_cdp_session(page)
        for kind, at in (("touchStart", points[:1]), ("touchMove", points[1:]), ("touchEnd", [])):
            touches = [{"x": x, "y": y} for x, y in at]
            finger.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": touches})


def downloaded(page):
    with page.expect_download() as downloading:
        press(page, "Download")
    file = downloading.value
    return orlop.Source(file.suggested_filename, Path(file.path()).read_text("utf-8"))


def test_a_battle_is_laid_out_on_a_bare_map_mended_and_played(device, table, screen):
    page = device(f"{table.url}/#/editor/form-line-of-battle", **screen)
    page.get_by_label("Type to add").select_option("fifth-rate")
    touch(page, screen, (40, 60))
    expect(page.locator("footer")).to_contain_text("Put a ship of each side on the map.")
    page.get_by_label("Side to add to").select_option("red")
    touch(page, screen, (140, 60))
    page.get_by_label("Name", exact=True).fill("<b>Sirène</b>")
    press(page, "Turn right")
    press(page, "Copy")
    page.get_by_label("Side", exact=True).select_option("blue")

    touch(page, screen, (140, 74), (40, 60))
    page.wait_for_selector(".faulty")
    page.reload()
    press(page, "Show me")
    expect(page.locator(".pane .fault")).to_contain_text("overlaps Blue 1's. Move one.")
    expect(page.get_by_role("button", name="Play it")).to_be_disabled()
    press(page, "Undo")
    touch(page, screen, (40, 60))
    press(page, "Delete")

    tab(page, "Battle")
    page.get_by_label("Side 1").fill("French")
    page.get_by_label("Wind").fill("45")
    page.get_by_label("Map size, down").fill("100")
    page.get_by_label("Round limit").fill("12")
    page.get_by_label("Title").fill("Off Ushant")
    file = downloaded(page)
    board = orlop.prepare(file).opening
    assert (file.name, board.wind, board.size, board.round_limit) == (
        "off-ushant.yaml",
        45,
        (180, 100),
        12,
    )
    assert [(each.name, each.side, each.at, each.heading) for each in board.units.values()] == [
        ("<b>Sirène</b>", "french", (140, 60), 285),
        ("<b>Sirène</b> 2", "blue", (140, 74), 285),
    ]
    assert page.evaluate("document.documentElement.scrollWidth") == screen["viewport"]["width"]
    press(page, "Play it")
    expect(page.locator("aside h2")).to_have_text("Off Ushant")


def test_a_ship_is_dragged_to_the_hex_that_is_pointed_at(device, table):
    page = device(f"{table.url}/#/editor/flying-colors")
    press(page, "Start from…")
    page.get_by_label("Scenario", exact=True).select_option("flying-colors/duel")
    press(page, "Open it")
    page.get_by_role("button", name="Castor").wait_for()
    touch(page, {}, (5.77, 12), (8.37, 4.5))
    expect(page.get_by_label("Position")).to_have_value("1005")
    page.keyboard.press("ArrowRight")
    page.keyboard.press("]")
    castor = orlop.prepare(downloaded(page)).opening.units["Castor"]
    assert (castor.at, castor.heading) == ("1105", 4)


def test_no_work_is_lost_to_faulty_text_another_tab_or_a_table_that_is_down(device, table):
    page = device(f"{table.url}/#/editor/ship-of-the-line")
    stale = page.context.new_page()
    stale.goto(page.url)
    settled(stale)
    press(page, "Start from…")
    upload(page, "A file of yours", ABEAM)
    expect(page.locator("footer")).to_contain_text("Ready to play, with 2 ships.")
    tab(page, "Text")
    text = page.get_by_label("Scenario text").input_value() + "current: [north\n"
    page.route("**/api/drafts", lambda route: route.abort())
    page.get_by_label("Scenario text").fill(text)
    expect(page.locator("footer")).to_contain_text("Your changes are kept in this browser.")

    touch(stale, {}, (1.5, 1.5))
    press(stale, "Undo")
    press(stale, "Show me")
    expect(stale.get_by_label("Scenario text")).to_have_value(text)
    stale.get_by_label("Scenario text").fill(text.replace("[north", "north"))
    press(stale, "Switch it on")
    assert "currents" in orlop.prepare(downloaded(stale)).rulebook.settings


UNEVEN = """
ruleset: ship-of-the-line
round_limit: 1
map: {size: [30, 30]}
ships:
  - {name: Hunter, side: blue, rated: 28, at: [8, 8], facing: south}
  - {name: Quarry, side: red, rated: 74, at: [22, 22], facing: north}
special_rules: |
  rule lottery:
      for ship-of-the-line
      on game_end:
          for one in ships:
              award(one.side, points(one) * (roll d2 as luck))
"""


def _with_a_seed(route):
    route.continue_(post_data=route.request.post_data_json | {"seed": 1})


def test_balance_finds_a_ships_fair_figure_and_the_editor_takes_it_back(device, table, write):
    page = device(f"{table.url}/#/editor/ship-of-the-line")
    press(page, "Start from…")
    upload(page, "A file of yours", write("pair.yaml", UNEVEN))
    expect(page.locator("footer")).to_contain_text("Ready to play")
    tab(page, "Balance")
    page.get_by_label("Vary").select_option(label="A figure of Quarry")
    page.get_by_label("Lowest number").fill("27")
    page.get_by_label("Highest number").fill("28")
    page.get_by_label("Question").select_option(label="The fairest “Rated” for Quarry")
    page.get_by_label("Players").select_option("novice")
    page.route("**/api/balances", _with_a_seed)
    press(page, "Find out")
    press(page, "Use the fair scenario")
    assert orlop.prepare(downloaded(page)).opening.plan.ships[1].rated in (27, 28)
