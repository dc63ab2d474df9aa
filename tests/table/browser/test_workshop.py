"""The workshop, in real Chromium."""

import re

import pytest
from playwright.sync_api import expect

from browsing import PHONE, READY, press
from serving import started

DRILL = """rule drill:
    title "Gun drill"
    for ship-of-the-line
    param bonus = 1 in 1..3
    modify gun_roll:
        add bonus
"""


@pytest.fixture
def opened(api, table, device):
    """Opens the workshop, which has only drill.rules."""
    for name in kept(api):
        api.delete(f"rule-files/{name}")
    api.put("rule-files/drill.rules", json={"name": "drill.rules", "text": DRILL})

    def opened(**screen):
        page = device(f"{table.url}/#/workshop/drill.rules", **screen)
        expect(page.get_by_text("No faults.")).to_be_visible()
        return page

    return opened


def kept(api):
    return {file["name"]: file["text"] for file in api.get("rule-files").json()}


def saved(page):
    expect(page.get_by_text("Saved", exact=True)).to_be_visible()


def test_a_rule_is_written_with_help_tried_shared_and_played(opened, screen):
    page = opened(**screen)
    press(page, "New rule")
    page.get_by_label("Name", exact=True).fill("gun-drill")
    press(page, "Create")
    editor = page.get_by_label("Rule text")
    expect(editor).to_have_value(re.compile("rule gun-drill"))
    sound = editor.input_value()
    editor.fill(sound.replace("gun_roll", "gun_rol"))
    page.get_by_role("button", name="Did you mean 'gun_roll'?").click()
    expect(page.locator(".faulty .k").first).to_have_text("modify")
    page.keyboard.type("gun")
    word = page.get_by_role("option", name="gun_roll")
    expect(word).to_be_in_viewport()
    if screen is PHONE:
        word.tap()
    else:
        page.keyboard.press("Escape")
        expect(word).to_be_hidden()
        page.keyboard.press("Control+Space")
        page.keyboard.type("_r")
        page.keyboard.press("Tab")
    expect(page.get_by_text("No faults.")).to_be_visible()
    assert editor.input_value() == sound
    expect(page.locator(".meaning")).to_contain_text("The bonus to each die")
    if screen is not PHONE:
        page.locator(".line .k", has_text="param").hover(force=True)
        expect(page.locator(".meaning")).to_contain_text("A figure that players can change")

    passed = page.get_by_text("Passed: a one hits at range two")
    press(page, "Run the cases")
    expect(passed).to_be_visible()
    editor.fill(sound.replace("add bonus", "subtract bonus"))
    expect(passed).to_be_hidden()
    page.get_by_label("Rule file").select_option("drill.rules")
    expect(passed).to_have_count(0)
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")

    press(page, "Share as a link")
    expect(page.get_by_label("Link", exact=True)).to_have_value(re.compile("#/rule/drill.rules/"))
    press(page, "Close")
    press(page, "Play with it")
    expect(page.get_by_role("checkbox", name="Gun drill").first).to_be_checked()


def test_no_text_is_lost_to_a_stale_tab_or_a_table_that_is_down(api, opened, screen):
    page = opened(**screen)
    editor = page.get_by_label("Rule text")

    def from_another_tab(text):
        api.put("rule-files/drill.rules", json={"name": "drill.rules", "text": text})

    from_another_tab(f"{DRILL}# newer\n")
    press(page, "Play with it")
    expect(editor).to_have_value(f"{DRILL}# newer\n")

    from_another_tab(f"{DRILL}# theirs\n")
    editor.fill(f"{DRILL}# mine\n")
    expect(page.get_by_role("main").get_by_role("alert")).to_contain_text("changed in another tab")
    assert kept(api) == {"drill.rules": f"{DRILL}# theirs\n"}
    press(page, "Keep this one")
    saved(page)
    page.get_by_label("Rule file").select_option("drill-2.rules")
    saved(page)
    assert [text.split()[-1] for text in kept(api).values()] == ["theirs", "mine"]

    page.route("**/api/**", lambda route: route.abort())
    editor.fill("rule unsound")
    expect(page.get_by_role("main").get_by_role("alert")).to_contain_text("held in this browser")
    expect(page.get_by_text("Not checked.")).to_be_visible()
    expect(page.get_by_text("No faults.")).to_be_hidden()
    page.unroute("**/api/**")
    if screen is PHONE:
        page.reload()
    saved(page)
    expect(page.locator(".faults .fault").first).to_be_visible()
    assert kept(api)["drill-2.rules"] == "rule unsound"


def test_a_balance_outlasts_a_reload_and_is_only_ever_its_own_texts(api, opened):
    page = opened()
    page.get_by_role("tab", name="Balance").click()
    expect(page.get_by_label("Players")).to_have_value("captain")
    page.get_by_label("Scenario").select_option("ship-of-the-line/shannon-chesapeake")
    press(page, "Find out")
    expect(page.get_by_label("Games played")).to_be_visible()

    phone = opened(**PHONE)
    phone.get_by_label("Rule text").fill(f"{DRILL}# changed\n")
    phone.get_by_role("tab", name="Balance").click()
    expect(phone.get_by_text("It began before your last change.")).to_be_visible()
    press(phone, "Stop")
    expect(phone.get_by_text("An earlier result")).to_be_visible()
    expect(phone.get_by_text("Playing with drill")).to_be_hidden()

    expect(page.locator(".charts img")).to_have_count(5)
    page.get_by_role("button", name="Watch: A typical game").click()
    expect(page).to_have_url(re.compile("#/seat/"))


def test_a_rule_starts_from_the_game_gets_an_example_and_is_switched_on_there(
    api, table, device, screen
):
    game, blue, _ = started(api, players={"red": "novice"})
    while blue.read()["view"]["round"] < 2:
        blue.send()
    page = device(f"{table.url}/#/game/{game['id']}/play", **screen)
    page.get_by_role("tab", name="Log").click()
    page.locator(".log p", has_text="rolls").locator(".number").last.click()
    press(page, "Change this")
    expect(page.get_by_label("Rule text")).to_have_value(
        re.compile(r"modify \w+:\n.*\n +add bonus")
    )
    expect(page.get_by_text("No faults.")).to_be_visible()
    press(page, "Use it in that game")
    page.get_by_role("dialog").get_by_label("Bonus").first.fill("3")
    press(page, "Change them")
    expect(page).to_have_url(re.compile("/play$"))
    [rule] = [each for each in api.get(f"{blue.path}/rules").json() if each["id"].startswith("my-")]
    assert rule["settings"] == {"bonus": 3}

    while blue.read()["view"]["round"] < 3:
        blue.send()
    press(page, "Menu")
    press(page, "Make an example of this")
    page.get_by_role("dialog").get_by_label("Name").fill("a sharp broadside")
    press(page, "Make it")
    press(page, "Run it")
    expect(page.get_by_text("Passed: a sharp broadside")).to_be_visible()
    press(page, f"Add it to {rule['id']}.rules")
    expect(page.get_by_label("Rule text")).to_have_value(re.compile('example "a sharp broadside"'))
    expect(page.get_by_text("Passed: a sharp broadside")).to_be_visible()
    page.get_by_role("link", name="Back to Abeam").click()

    press(page, "Menu")
    press(page, "Change the rules")
    page.get_by_role("checkbox", name=rule["title"]).uncheck()
    press(page, "Change them")
    expect(page.get_by_role("dialog")).to_be_hidden()
    assert rule["id"] not in blue.read()["view"]["rules"]


def test_a_rule_that_fails_in_play_is_switched_off_from_the_order_sheet(api, table, device, screen):
    text = f'{DRILL}    on round_end:\n        award("blue", 1 / (2 - round))\n'
    game, blue, _ = started(
        api, players={"red": "novice"}, rule_files=[{"name": "drill.rules", "text": text}]
    )
    while blue.send().is_success:
        assert not blue.read()["view"]["result"]
    page = device(f"{table.url}/#/game/{game['id']}/play", **screen)
    page.locator(f"{READY} .send").click()
    expect(page.locator(".remarks")).to_contain_text("Nothing was sent, because a rule fails")
    press(page, "Change the rules")
    page.get_by_role("checkbox", name="Gun drill").uncheck()
    press(page, "Change them")
    expect(page.get_by_role("dialog")).to_be_hidden()
    assert blue.send().is_success
