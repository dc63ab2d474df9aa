"""Giving orders, in real Chromium."""

import pytest
from playwright.sync_api import expect

from browsing import DESKTOP, PHONE, READY, line, open_line, option, press, send, sending
from fleets import BROADSIDES, COLUMN, LONG, battle
from serving import ABEAM_FILE, Seat, started
from support import EXAMPLES

LANDSCAPE = PHONE | {"viewport": {"width": 720, "height": 390}}
SEND = ".orders .send"
ONE_ROUND = ABEAM_FILE | {"text": ABEAM_FILE["text"].replace("12", "1")}

# The second half of a double click, or of two Enters, timed so however slow the machine is.
PRESS_AS_THE_NEXT_SHEET_APPEARS = """(kind) => {
    const sheet = document.querySelector(".orders");
    const { turn } = sheet.dataset;
    new MutationObserver((_, watcher) => {
        if (sheet.dataset.turn === turn) return;
        watcher.disconnect();
        const events = kind === "click"
            ? [new PointerEvent("pointerdown", { bubbles: true }),
               new MouseEvent("click", { bubbles: true, detail: 2 })]
            : [new KeyboardEvent("keydown", { bubbles: true, key: "Enter" })];
        for (const event of events) sheet.querySelector(".send").dispatchEvent(event);
    }).observe(sheet, { attributeFilter: ["data-turn"] });
}"""

# Both events are made at once, so they are a double tap however late the options come.
TAP_AGAIN_ON_WHAT_TAKES_ITS_PLACE = """async (line) => {
    const [first, second] = [0, 1].map(() => new PointerEvent("pointerdown", { bubbles: true }));
    line.dispatchEvent(first);
    line.click();
    const other = () => document.querySelector("[aria-busy=false] .options [aria-pressed=false]");
    while (!other()?.offsetParent) await new Promise(requestAnimationFrame);
    other().dispatchEvent(second);
    other().click();
}"""


@pytest.fixture
def sit(device, table):
    def sit(seat, **screen):
        page = device(f"{table.url}/#/seat/{seat.token}", **screen)
        page.wait_for_selector(READY)
        return page

    return sit


def sheets_sent(page):
    sent = []
    page.on(
        "request",
        lambda each: each.method == "POST" and "/orders" in each.url and sent.append(each),
    )
    return sent


def middle(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def point_at(page, screen, x, y):
    (page.touchscreen.tap if screen.get("has_touch") else page.mouse.click)(x, y)


def ship(page, name):
    return page.locator(f".board [data-unit='{name}'] .figure")


def is_inside(inner, outer):
    return all(
        outer[start] - 1 <= inner[start]
        and inner[start] + inner[length] <= outer[start] + outer[length] + 1
        for start, length in (("x", "width"), ("y", "height"))
    )


def play_until(seat, is_reached):
    state = seat.read(**LONG)
    while not is_reached(state):
        body = {"turn": state["turn"]}
        state = seat.api.post(f"{seat.path}/orders", params=LONG, json=body).json()
    return state


def test_a_click_on_a_ship_selects_her_and_one_near_a_ghost_only_chooses(api, sit, screen):
    foe_nearby = COLUMN | {"text": COLUMN["text"].replace("[30, 20]", "[16, 10]")}
    _, blue, _ = started(api, scenario=foe_nearby, players={"red": "novice"})
    page = sit(blue, **screen)
    sent = sheets_sent(page)
    # Rear's ghost for "ahead one" lies on Centre, and the one for "heave to" on herself.
    for name in ("Centre", "Van", "Van", "Van"):
        point_at(page, screen, *middle(ship(page, name)))
        expect(page.locator(f"{READY} h2")).to_contain_text(name)
    assert not any(each["drafted"] for each in blue.read()["lines"])

    ghost = page.locator(".ghost", has=page.locator("title", has_text="turn to port (2)")).first
    x, y = middle(ghost.locator(".handle"))
    assert ghost.bounding_box()["width"] >= 25
    for _ in range(2):
        point_at(page, screen, x - 8, y)
        expect(page.locator(f"{READY} [aria-pressed=true]")).to_contain_text("turn to port (2)")
    option(page, "turn to port (2)").click()
    page.wait_for_selector(READY)
    assert sent == []


def test_one_gesture_sends_one_sheet_and_send_stays_in_its_place(api, sit, screen):
    _, blue, _ = started(api, players={"red": "novice"})
    page = sit(blue, **screen)
    sent, place = sheets_sent(page), page.locator(SEND).bounding_box()
    ready = page.locator(f"{SEND}[aria-disabled=false]")

    for event in ("click", "keydown"):
        page.evaluate(PRESS_AS_THE_NEXT_SHEET_APPEARS, event)
        with sending(page):
            ready.click()
        page.wait_for_selector(READY)
        assert page.locator(SEND).bounding_box() == place
    ready.wait_for()
    with sending(page):
        page.keyboard.down("Enter")
    page.wait_for_selector(READY)
    ready.wait_for()
    for _ in range(3):
        page.keyboard.down("Enter")  # It is still down, so these are repeats.
    page.keyboard.up("Enter")
    page.keyboard.press("ArrowRight")
    page.wait_for_selector(READY)
    assert len(sent) == 3


def test_a_double_tap_on_a_line_does_not_choose_the_option_that_takes_its_place(api, sit):
    _, blue, _ = started(api, scenario=COLUMN, players={"red": "novice"})
    page = sit(blue, **PHONE)
    if (all_lines := page.get_by_role("button", name="Show all the lines")).is_visible():
        all_lines.click()
    line(page, "Centre").locator("button").evaluate(TAP_AGAIN_ON_WHAT_TAKES_ITS_PLACE)
    expect(page.locator(f"{READY} h2")).to_contain_text("Centre")
    assert not any(each["drafted"] for each in blue.read()["lines"])
    option(page, "heave to").click()
    expect(page.locator(f"{READY} [aria-pressed=true]")).to_contain_text("heave to")


def test_marked_ships_each_do_what_they_can_and_the_rest_keep_their_orders(api, sit, screen):
    _, blue, red, _ = started(api, scenario=BROADSIDES)
    red.send({"Berwick maneuver": 6})
    page = sit(blue, **screen)
    open_line(page, "Great")
    option(page, "heave to").click()
    open_line(page, "Small")
    page.keyboard.press("A")
    option(page, "(18)").click()
    expect(page.locator(".remarks")).to_contain_text("Given to 1 of 2. Great cannot take it")
    assert is_inside(page.locator(".remarks").bounding_box(), page.locator(READY).bounding_box())
    expect(line(page, "Great")).to_contain_text("heave to")
    option(page, "heave to").click()
    send(page)

    open_line(page, "Great")
    page.keyboard.press("a")
    option(page, "hold fire").click()
    expect(line(page, "Small")).to_contain_text("hold fire")
    expect(option(page, "starboard at Berwick")).to_contain_text("damage")
    option(page, "starboard at Berwick").click()
    expect(page.locator(".remarks")).to_contain_text("Given to all 2")
    expect(line(page, "Small")).to_contain_text("starboard at Berwick")
    with sending(page):
        page.get_by_label("How many").press("Enter")


def test_an_order_that_loses_a_ship_is_warned_of_everywhere_and_asked_about(api, sit, screen):
    edge = battle(
        ("Rash", "blue", "sixth-rate", 5, 1),
        ("Wary", "blue", "sixth-rate", 2, 6),
        ("Foe", "red", "sixth-rate", 9, 9),
    )
    _, blue, _ = started(api, scenario=edge, players={"red": "novice"})
    page = sit(blue, **screen)
    option(page, "ahead one (1)").click()
    for place in (".options li.loss:has([aria-pressed=true])", ".lines li.loss", ".remarks"):
        expect(page.locator(place)).to_contain_text("Rash")
    open_line(page, "Wary")
    expect(page.locator(".board .plan.loss")).to_have_count(1)
    page.locator(SEND).click()
    expect(page.get_by_role("dialog")).to_contain_text("Rash")
    page.keyboard.press("Enter")
    expect(page.get_by_role("dialog")).to_have_count(0)
    assert blue.read()["can_undo"] is False
    with sending(page):
        page.locator(SEND).click()
        press(page, "Send anyway")


def test_the_curtain_needs_a_deliberate_act_and_history_cannot_get_round_it(
    api, device, table, screen
):
    game, *_ = started(api)
    page = device(f"{table.url}/#/game/{game['id']}/play", **screen)
    press(page, "I am Blue")
    press(page, "Menu")
    press(page, "Replay")
    expect(page.locator(".seat-screen.replay")).to_be_visible()
    page.go_back()
    press(page, "I am Blue")
    send(page)
    page.wait_for_selector(".curtain [aria-disabled=false]")
    page.keyboard.press("Enter")
    page.go_forward()
    expect(page.locator(".curtain, .fault")).to_be_visible()
    expect(page.locator(".board")).to_have_count(0)
    page.go_back()
    press(page, "I am Red")
    page.wait_for_selector(READY)
    page.evaluate("dispatchEvent(new PageTransitionEvent('pagehide', {persisted: true}))")
    expect(page.locator(".board")).to_have_count(0)
    press(page, "I am Red")
    send(page)
    press(page, "Undo")
    press(page, "All agree")
    expect(page.locator(f"{READY} h2")).to_have_text("Choose a maneuver for Quarry.")


def test_enter_goes_back_to_the_sheet_and_an_undo_acts_out_no_old_gunfire(api, sit):
    _, blue, _ = started(api, players={"red": "novice"})
    play_until(blue, lambda state: state["view"]["round"] == 3)
    page = sit(blue, reduced_motion="no-preference")
    page.evaluate(
        """() => new MutationObserver(() => (window.fired = true))
            .observe(document.querySelector(".effects"), { childList: true })"""
    )
    page.get_by_role("button", name="Menu").focus()
    page.keyboard.press("Shift+Tab")
    with sending(page):
        page.keyboard.press("Enter")
        expect(page.get_by_role("dialog")).not_to_contain_text("agree")
        page.keyboard.press("Shift+Tab")
        page.keyboard.press("Enter")
    page.wait_for_selector(READY)
    expect(page.get_by_role("button", name="Undo")).to_be_focused()
    assert page.evaluate("window.fired") is None
    with sending(page):
        page.keyboard.press("ArrowRight")
        page.keyboard.press("Enter")
    assert blue.read()["view"]["round"] == 3
    page.keyboard.press("L")
    expect(page.get_by_role("tab", name="Log")).to_have_attribute("aria-selected", "true")


def test_whatever_goes_wrong_stays_on_the_screen_until_it_is_over(api, sit, screen):
    game, van, red, _ = started(api, scenario=COLUMN)
    body = {
        "side": "blue",
        "name": "Ann",
        "units": ["Rear", "Centre"],
        "revision": game["revision"],
    }
    seats = api.post(f"games/{game['id']}/seats", json=body).json()["seats"]
    ann = Seat(api, next(each for each in seats if each["name"] == "Ann"))
    page = sit(ann, **screen)
    page.route("**/api/**", lambda route: route.abort())
    page.keyboard.press("ArrowDown")
    expect(page.locator(".orders .fault")).to_contain_text("not answering")
    page.unroute("**/api/**")
    expect(option(page, "heave to")).to_be_visible()
    expect(page.locator(".fault")).to_have_count(0)

    van.send()
    send(page)
    van.undo()
    expect(page.locator(".alerts")).to_contain_text("took back your side's last orders")
    van.send()
    send(page)
    red.send()
    page.wait_for_selector(READY)
    press(page, "Undo")
    press(page, "Ask")
    expect(page.get_by_role("button", name="Withdraw")).to_be_visible()
    api.post(f"{red.path}/votes", json={"plea": red.read()["plea"]["id"], "agree": False})
    expect(page.locator(".alerts")).to_contain_text("Red refused")

    api.delete(f"games/{game['id']}/seats/{ann.token}")
    expect(page.locator(".alerts")).to_contain_text("no longer at the table")
    expect(page.locator(SEND)).to_have_count(0)


def test_standing_orders_are_in_words_and_a_refused_change_is_shown(api, sit, screen):
    game, van, _ = started(api, scenario=COLUMN, players={"red": "novice"})
    page = sit(van, **screen)
    option(page, "heave to").click()
    with sending(page):
        press(page, "Always…")
        press(page, "Always this")
    press(page, "Menu")
    press(page, "Standing orders")
    box = page.get_by_role("dialog")
    expect(box).to_contain_text("Choose a maneuver for a ship. Always heave to (6).")
    api.delete(f"games/{game['id']}")
    box.get_by_label("Do not ask routine").click()
    expect(box.locator(".fault")).to_be_visible()
    expect(box.get_by_label("Do not ask routine")).to_be_checked()
    expect(page.locator(".alerts")).to_contain_text("deleted the game")


def test_a_round_of_trafalgar_in_close_action_takes_about_ten_clicks(api, sit):
    choices = {"scenario": "ship-of-the-line/trafalgar", "players": {"allied": "captain"}}
    _, british, _ = started(api, **choices, seed=3)
    play_until(british, lambda state: state["view"]["round"] == 5)
    page = sit(british, **DESKTOP)
    rows = page.locator(".lines").evaluate(
        """list => [...list.children].filter((row) =>
            row.getBoundingClientRect().bottom <= list.getBoundingClientRect().bottom).length"""
    )
    assert rows >= 12
    page.evaluate("window.clicks = 0; addEventListener('pointerdown', () => clicks++, true)")
    for order in ("follows its leader", "Concentrate on "):
        page.get_by_role("button", name="Fleet").click()
        page.get_by_role("button", name=order).first.click()
        page.wait_for_selector("dialog", state="detached")
    ordered, kinds = set(), set()
    while (state := british.read(**LONG))["view"]["round"] == 5:
        ordered |= {each["fleet_order"] for each in state["lines"]}
        kinds |= {each["kind"] for each in state["lines"]}
        with sending(page):
            page.locator(SEND).click()
            if any((each["forecast"] or {}).get("loss") for each in state["lines"]):
                press(page, "Send anyway")
    assert ordered >= {"follow", "concentrate"}
    assert kinds >= {"maneuver", "fire", "lose_from"}
    assert page.evaluate("clicks") <= 10


@pytest.mark.parametrize("phone", [PHONE, LANDSCAPE], ids=["upright", "landscape"])
def test_a_phone_shows_each_ship_with_her_enemy_and_all_of_send(api, sit, phone):
    _, blue, _ = started(api, scenario=COLUMN, players={"red": "novice"})
    api.post(f"{blue.path}/fleet-orders", json={"kind": "follow"})
    page = sit(blue, **phone)
    for name in ("Rear", "Van"):
        open_line(page, name)
        frame = page.locator(".board").bounding_box()
        assert all(is_inside(ship(page, each).bounding_box(), frame) for each in (name, "Foe"))
        chosen = page.locator(".options [aria-pressed=true]").bounding_box()
        assert is_inside(chosen, page.locator(".scrolling").bounding_box())
    assert is_inside(page.locator(SEND).bounding_box(), {"x": 0, "y": 0} | phone["viewport"])


def test_two_devices_play_and_neither_is_sent_a_sealed_order(api, device, table, sit):
    _, blue, red, watcher = started(api, scenario=ONE_ROUND)
    pages = [sit(blue), sit(red)]
    spectator = device(f"{table.url}/#/seat/{watcher.token}")
    expect(spectator.get_by_text("You are watching.")).to_be_visible()
    before = red.read(**LONG), watcher.read(**LONG)
    option(pages[0], "heave to").click()
    send(pages[0])
    expect(pages[0].get_by_text("Waiting for the other side")).to_be_visible()
    assert (red.read(**LONG), watcher.read(**LONG)) == before
    while not watcher.read()["view"]["result"]:
        for page, seat in zip(pages, (blue, red), strict=True):
            if seat.read()["due"]:
                send(page)
    for page in (*pages, spectator):
        expect(page.locator(".verdict")).to_have_text(spectator.locator(".verdict").inner_text())


def test_the_order_sheet_shows_a_rules_reasons_and_explanations(api, sit):
    text = (EXAMPLES.parent / "docs/cookbook/kedge.rules").read_text("utf-8")
    kedge = {"name": "kedge.rules", "text": text.replace("calm_on = 2", "calm_on = 6")}
    _, blue, _ = started(api, rule_files=[kedge], players={"red": "novice"})
    page = sit(blue)
    expect(page.locator(".orders .notes")).to_contain_text("she is becalmed")
    expect(page.locator(".options li", has_text="kedge to port")).to_contain_text("haul her round")
