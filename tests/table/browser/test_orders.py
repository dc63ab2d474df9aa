"""Giving orders, in real Chromium."""

from pathlib import Path

from playwright.sync_api import expect

from browsing import READY, choose_battle, option, press, send, start, upload
from support import ABEAM, EXAMPLES, abeam_for


def test_two_devices_play_and_neither_is_sent_a_sealed_order(device):
    def overhear(blues_choice):
        """All that red and a spectator are sent, up to when blue has sealed its order."""
        host = device()
        start(host, abeam_for(rounds=1), red="human")
        links = [
            host.get_by_label(f"Link for {name}", exact=True).input_value()
            for name in ("Blue", "Red", "Spectators")
        ]
        assert host.get_by_alt_text("QR code of the link for Red").evaluate(
            "img => img.decode().then(() => img.naturalWidth)"
        )
        blue, heard, others = device(links[0]), set(), []
        for link in links[1:]:
            others.append(page := device("about:blank"))
            page.on(
                "requestfinished",
                lambda each: "/api/" in each.url and heard.add(each.response().text()),
            )
            page.goto(link)
        red, spectator = others
        red.wait_for_selector(READY)
        if blues_choice:
            option(blue, blues_choice).first.click()
            send(blue)
            expect(blue.get_by_text("Waiting for the other side")).to_be_visible()
        for page in others:
            page.reload()
            page.wait_for_load_state()
        red.wait_for_selector(READY)
        expect(spectator.get_by_text("You are watching.")).to_be_visible()
        return frozenset(heard), blue, red, spectator

    *alternatives, (heard, blue, red, spectator) = map(overhear, [None, "turn to port", "heave to"])
    assert {each[0] for each in alternatives} == {heard}
    assert len(heard) == 3
    while not spectator.locator(".verdict").count():
        for page in (red, blue):
            if page.locator(READY).count():
                send(page)
    for page in (blue, red, spectator):
        expect(page.locator(".verdict")).to_have_text(spectator.locator(".verdict").inner_text())
        expect(page.locator(".log")).to_contain_text("Hunter sails 6: heave to")


def test_a_fleet_is_ordered_from_the_keyboard(device):
    page = device()
    start(page, "ship-of-the-line/trafalgar", allied="human", british="novice")
    while page.wait_for_selector(READY) and page.locator(".lines li").count() < 30:
        send(page)
    lines = page.locator(".lines li")
    expect(page.locator(".ghost")).to_have_count(page.locator(".options li").count())
    page.keyboard.press("a")
    option(page, "ahead one").first.click()
    expect(lines.filter(has_text="ahead one →")).to_have_count(lines.count())
    page.keyboard.press("a")
    page.keyboard.press("ArrowDown")
    page.keyboard.press("ArrowRight")
    expect(lines.nth(1)).to_contain_text("turn to port")
    name, count = lines.nth(1).locator("b").inner_text(), lines.count()
    send(page)
    expect(page.locator(".log")).to_contain_text(f"{name} sails 2: turn to port")
    assert page.locator(".log p", has_text="sails 1:").count() >= count - 1


def test_the_hot_seat_hides_each_side_from_the_other_and_undoes_by_agreement(device):
    page = device()
    start(page, ABEAM, red="human")
    press(page, "Play on this device")
    for side in ("Blue", "Red"):
        expect(page.get_by_text(f"Pass the table to {side}")).to_be_visible()
        expect(page.locator("svg")).to_have_count(0)
        press(page, f"I am {side}")
        option(page, "heave to").click()
        send(page)
    press(page, "Undo")
    press(page, "All agree")
    expect(page.get_by_text("Choose a maneuver for Quarry.")).to_be_visible()
    expect(page.locator(".log p")).to_have_count(0)


def test_keys_give_orders_after_a_click_but_work_whatever_is_tabbed_to(device):
    page = device()
    start(page, ABEAM)
    page.wait_for_selector(READY)
    press(page, "Zoom in")
    send(page)
    page.keyboard.press("Shift+Tab")
    frame = page.locator(".board > svg").get_attribute("viewBox")
    page.keyboard.press("ArrowLeft")
    expect(page.locator(".board > svg")).not_to_have_attribute("viewBox", frame)


def test_the_order_sheet_shows_a_rules_reasons_and_explanations(device):
    page = device()
    choose_battle(page, ABEAM, blue="human", red="novice")
    text = (EXAMPLES.parent / "docs/cookbook/kedge.rules").read_text("utf-8")
    Path("kedge.rules").write_text(text.replace("calm_on = 2", "calm_on = 6"), encoding="utf-8")
    upload(page, "Add a house rule", "kedge.rules")
    expect(page.get_by_text("Kedging").first).to_be_visible()
    press(page, "Start the game")
    expect(page.locator(".orders .notes")).to_contain_text("she is becalmed")
    expect(option(page, "kedge to port")).to_contain_text("haul her round to face west")
