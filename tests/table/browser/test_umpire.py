"""Umpiring a real table and printing for one, in real Chromium."""

import pytest
from playwright.sync_api import expect

import orlop
from browsing import press
from orlop_apps.table.printout import printout_of_opening
from serving import started
from umpires import GAMES, at_the_guns, enter, log_of, rolling

PIXELS_IN_A_CENTIMETRE = 96 / 2.54


def playing(device, table, game, screen):
    return device(f"{table.url}/#/game/{game['id']}/play", **screen)


def test_an_umpire_enters_dice_and_mends_the_last_one(device, table, api, screen):
    game, blue, _ = at_the_guns(api)
    page = playing(device, table, game, screen)
    tray, typed = page.locator(".dice-tray"), page.get_by_label("Faces rolled")
    ready = page.locator(".dice-tray[aria-busy=false]")
    expect(page.locator(".orders h2")).to_have_text("Roll 4d6 for Hunter's guns.")
    expect(ready).to_contain_text("4 dice to enter")
    typed.fill("6 5 44 1")
    typed.press("Enter")
    expect(tray.get_by_role("alert")).to_have_text("A d6 has no 44. Nothing was entered.")
    expect(typed).to_have_value("6 5 44 1")
    typed.fill("1 2 1")
    typed.press("Enter")
    expect(ready).to_contain_text("1 more die to enter")
    expect(tray.locator(".entered")).to_have_text(["1", "2", "1"])
    tray.get_by_role("button", name="6", exact=True).click()
    expect(page.locator(".orders h2")).to_contain_text("for Quarry's guns.")
    ready.get_by_role("button", name="Undo the last die").click()
    expect(ready).to_contain_text("1 more die to enter")
    tray.get_by_role("button", name="2", exact=True).click()
    expect(page.locator(".orders h2")).to_contain_text("for Quarry's guns.")
    assert "rolls 1 2 1 2" in log_of(blue)


def test_an_umpire_finds_the_card_that_was_drawn_by_its_name(device, table, api, screen):
    game, *seats, _ = started(api, scenario="flying-colors/africaine-astree", umpired=True)
    while not any(rolling(seat).get("is_draw") for seat in seats):
        next(seat for seat in seats if seat.read()["due"]).send()
    page = playing(device, table, game, screen)
    names = page.locator(".dice-tray[aria-busy=false] .drawn button")
    expect(names.first).to_be_visible()
    *others, card = labels = names.all_inner_texts()
    assert len(set(labels)) == len(labels)
    page.get_by_label("Find what was drawn").fill(card.upper())
    expect(names).to_have_text([card])
    names.click()
    expect(names.first).to_have_text(others[0])
    while rolling(seats[0]).get("is_draw"):
        enter(seats[0], None)
    assert card.partition(":")[0].lower() in str(seats[0].read()["view"]).lower()


def test_a_correction_is_all_or_none_and_warns_before_it_drops_dice(device, table, api, screen):
    game, blue, _ = at_the_guns(api)
    page = playing(device, table, game, screen)
    page.locator(".dice-tray[aria-busy=false]").get_by_role("button", name="6").click()
    expect(page.locator(".dice-tray")).to_contain_text("3 more dice")
    form = page.get_by_role("dialog", name="Correct Quarry")

    def correct(square):
        page.get_by_role("tab", name="Ships").click()
        press(page, "Correct Quarry")
        form.get_by_label("Facing").select_option(label="East")
        form.get_by_label("Square", exact=True).fill(square)
        form.get_by_role("button", name="Correct", exact=True).click()

    correct("7,")
    expect(form.get_by_role("alert")).to_contain_text("Square: ")
    press(page, "Cancel")
    assert "umpire" not in log_of(blue)
    correct("1, 1")
    expect(form.get_by_role("alert")).to_contain_text("1 die and 2 orders")
    press(page, "Correct anyway")
    expect(form).to_have_count(0)
    assert "corrects Quarry's square to 1,1" in log_of(blue)
    assert "corrects Quarry's facing to east" in log_of(blue)


def test_counters_come_out_at_their_stated_size(device):
    page = device("about:blank", viewport={"width": 703, "height": 1000})  # A4, less its margins.
    page.emulate_media(media="print")
    measure = "all => all.map(it => it.getBoundingClientRect()).map(it => [it.height, it.width])"
    for setup in map(orlop.prepare, GAMES):
        page.set_content(printout_of_opening(setup))
        measured = page.locator(".ruler, .counters svg").evaluate_all(measure)
        ruler, *counters = ([side / PIXELS_IN_A_CENTIMETRE for side in each] for each in measured)
        ships = setup.opening.units.values()
        bases = [[getattr(ship, "length", 2.5), getattr(ship, "width", 2.5)] for ship in ships]
        assert ruler[1] == pytest.approx(10, abs=0.01)
        assert counters == [pytest.approx(base, abs=0.01) for base in bases], setup.title
        # Chromium shrinks a whole page to fit anything that is too wide for it.
        assert page.evaluate("document.documentElement.scrollWidth") <= 703, setup.title
