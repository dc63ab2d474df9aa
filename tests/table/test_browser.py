"""The table in real Chromium, used as a player would use it."""

import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

import orlop
from orlop._registry import installed
from serving import chromium
from support import ABEAM, DOGGER_BANK, EXAMPLES, abeam_for

expect.set_options(timeout=30_000)
READY = ".orders[aria-busy=false]:visible"


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture
def device(browser, table):
    """Opens a page in a context of its own. None may raise an error, or call another site."""
    contexts, faults = [], []

    def device(link=f"{table.url}/#key={table.key}", **options):
        contexts.append(browser.new_context(**{"reduced_motion": "reduce"} | options))
        page = contexts[-1].new_page()
        page.set_default_timeout(30_000)
        page.on("pageerror", faults.append)
        ours = (table.url, "data:", "blob:", "about:")
        page.on(
            "request", lambda request: request.url.startswith(ours) or faults.append(request.url)
        )
        page.goto(link)
        return page

    yield device
    for context in contexts:
        context.close()
    assert faults == []


def press(page, name):
    page.get_by_role("button", name=name, exact=True).or_(
        page.get_by_role("link", name=name, exact=True)
    ).click()


def upload(page, name, path):
    with page.expect_file_chooser() as choosing:
        press(page, name)
    choosing.value.set_files(path)


def choose_battle(page, scenario, **players):
    """`scenario` is a bundled id, or a file."""
    press(page, "New game")
    if scenario in installed().scenarios():
        page.get_by_label("Game", exact=True).select_option(scenario.partition("/")[0])
        page.get_by_label("Scenario", exact=True).select_option(scenario)
    else:
        upload(page, "Upload a scenario", scenario)
    expect(page.locator("aside h2")).to_have_text(orlop.prepare(scenario).title)
    page.get_by_label("Seed").fill("3")
    for side, player in players.items():
        page.get_by_label(f"Player for {side}").select_option(player)


def start(page, scenario, **players):
    choose_battle(page, scenario, **players)
    press(page, "Start the game")


def send(page):
    page.wait_for_selector(READY)
    turn = page.locator(READY).get_attribute("data-turn")
    page.keyboard.press("Enter")
    page.wait_for_function(
        "turn => !document.querySelector(`.orders[data-turn='${turn}']:not([hidden])`)", arg=turn
    )


def play_to_the_end(page):
    verdict = page.locator(".verdict")
    while page.wait_for_selector(f"{READY}, .verdict") and not verdict.count():
        send(page)
    return verdict.inner_text()


def option(page, label):
    return page.get_by_label("Options").get_by_role("button", name=label)


@pytest.mark.parametrize("ruleset", installed().rulesets)
def test_a_game_is_played_to_the_end(device, ruleset):
    page = device()
    start(page, f"{ruleset}/{'introductory' if ruleset == 'ship-of-the-line' else 'duel'}")
    verdict = play_to_the_end(page)
    with page.expect_download() as downloading:
        press(page, "Download the save")
    result = orlop.replay(downloading.value.path()).result
    assert verdict == (f"{result.winner.title()} win" if result.winner else "A draw")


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


def test_a_rule_is_written_mended_tried_and_played(device):
    page = device()
    press(page, "Write a rule")
    press(page, "New rule")
    page.get_by_label("Name", exact=True).fill("gun-drill")
    press(page, "Create")
    editor = page.get_by_label("Rule text")
    expect(editor).to_have_value(re.compile("rule gun-drill"))
    sound = editor.input_value()
    editor.fill(sound.replace("gun_roll", "gun_rol"))
    page.get_by_role("button", name="Did you mean 'gun_roll'?").click()
    expect(page.locator(".editor .faulty .k").first).to_have_text("modify")
    page.keyboard.type("gun_roll")
    expect(page.get_by_text("No faults.")).to_be_visible()
    assert editor.input_value() == sound
    press(page, "Run the cases")
    expect(page.get_by_text("Passed: a one hits at range two")).to_be_visible()

    page.get_by_role("tab", name="Balance").click()
    expect(page.get_by_label("Players")).to_have_value("captain")
    page.get_by_label("Players").select_option("novice")
    # A one-sided duel is judged in the fewest games.
    page.get_by_label("Scenario").select_option("ship-of-the-line/shannon-chesapeake")
    press(page, "Find out")
    # Hundreds of games take as long as the machine needs. Only pytest's own limit applies.
    page.locator(".tab-panel").locator(".charts, pre.fault").wait_for(state="attached", timeout=0)
    expect(page.get_by_text("Playing with gun-drill")).to_be_visible()
    expect(page.get_by_text("'gun-drill' came into play")).to_be_visible()
    expect(page.get_by_text("--rule gun-drill.rules --players novice --seed").first).to_be_visible()
    expect(page.locator(".charts img")).to_have_count(5)

    press(page, "Play with it")
    expect(page.get_by_label("Gun drill")).to_be_checked()
    upload(page, "Upload a scenario", abeam_for(rounds=2))
    expect(page.locator("aside h2")).to_have_text("Abeam")
    page.get_by_label("Bonus").first.fill("2")
    page.get_by_label("Seed").fill("3")
    press(page, "Start the game")
    play_to_the_end(page)
    page.get_by_role("tab", name="Log").click()
    page.locator(".log p", has_text=re.compile("range [12],")).first.get_by_role(
        "button"
    ).last.click()
    expect(page.get_by_role("dialog")).to_contain_text("+2 gun-drill (gun-drill.rules:8)")
    expect(page.locator("dialog mark")).to_contain_text("add bonus")


def test_a_rule_for_the_family_is_written_tried_and_offered_in_another_game(device):
    page = device()
    press(page, "Write a rule")
    press(page, "New rule")
    page.get_by_label("Name", exact=True).fill("keen")
    page.get_by_role("dialog").get_by_role("combobox").select_option("age-of-sail")
    press(page, "Create")
    expect(page.get_by_label("Rule text")).to_have_value(re.compile("for age-of-sail"))
    press(page, "Run the cases")
    expect(page.get_by_text("Passed: a step better")).to_have_count(5)
    press(page, "Play with it")
    expect(page.get_by_role("checkbox", name="Keen")).to_be_checked()
    page.get_by_label("Game", exact=True).select_option("sails-of-glory")
    expect(page.get_by_label("Misheard orders")).to_be_visible()
    page.get_by_role("checkbox", name="Keen").check()
    page.get_by_role("checkbox", name="Night").check()
    expect(page.get_by_label("Reach")).to_have_value("0.5")


def test_needs_and_clashes_are_explained_as_rules_are_ticked(device, rule):
    page = device()
    choose_battle(page, DOGGER_BANK)
    upload(page, "Add a house rule", rule("squalls", "requires strong-winds\nconflicts towing"))
    expect(
        page.get_by_text("Switched on 'strong-winds', which 'squalls' requires.")
    ).to_be_visible()
    expect(page.get_by_label("Strong winds", exact=True)).to_be_checked()
    page.get_by_label("Towing", exact=True).click()
    expect(page.get_by_role("alert").first).to_contain_text("'squalls' conflicts with 'towing'")
    expect(page.get_by_role("button", name="Start the game")).to_be_disabled()
    page.get_by_label("Towing", exact=True).click()
    with page.expect_download() as downloading:
        press(page, "Download them")
    sheet = Path(downloading.value.path()).read_text("utf-8")
    assert ("Strong winds" in sheet, "Towing" in sheet, sheet.count('class="card"')) == (
        True,
        False,
        14,
    )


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


def test_an_umpire_types_in_dice_and_corrects_a_ship(device):
    page = device()
    choose_battle(page, ABEAM, red="human")
    page.get_by_label("Umpire a real table").check()
    press(page, "Start the game")
    press(page, "Correct Quarry")
    page.get_by_label("At", exact=True).fill("7, 5")
    press(page, "Correct")
    expect(page.locator(".log")).to_contain_text("The umpire corrects Quarry's at to 7,5.")
    for ship in ("Hunter", "Quarry"):
        expect(page.get_by_text(f"Choose a maneuver for {ship}.")).to_be_visible()
        option(page, "heave to").click()
        send(page)
    while page.wait_for_selector(READY) and not page.get_by_label("Faces rolled").count():
        send(page)
    page.get_by_label("Faces rolled").fill("1 2 1 2")
    page.keyboard.press("Enter")
    expect(page.locator(".log")).to_contain_text("range 3, and rolls 1 2 1 2: no damage.")


def test_moves_and_broadsides_animate_and_the_replay_steps_through_them(device):
    page = device(reduced_motion="no-preference")
    start(page, ABEAM)
    page.evaluate(
        """() => {
            const animate = Element.prototype.animate;
            window.animated = [];
            Element.prototype.animate = function (...given) {
                animated.push(this.dataset.unit ?? this.tagName);
                return animate.apply(this, given);
            };
        }"""
    )
    option(page, "ahead one").first.click()
    while "fires" not in page.locator(".log").text_content():
        send(page)
    assert {"Hunter", "circle"} <= set(page.evaluate("animated"))
    press(page, "Replay")
    press(page, "Forward")
    expect(page.locator(".log")).to_contain_text("Hunter sails 1")
    press(page, "Back")
    expect(page.locator(".log p")).to_have_count(0)


def test_a_generated_battle_begins_a_campaign_that_goes_on(device):
    page = device()
    press(page, "New game")
    press(page, "Generate one")
    press(page, "Generate")
    expect(page.get_by_role("button", name="Download it")).to_be_visible()
    page.reload()
    page.get_by_label("Scenario", exact=True).select_option(DOGGER_BANK)
    page.get_by_label("Player for british").select_option("captain")
    page.get_by_label("Seed").fill("3")
    page.get_by_label("first battle of a campaign").check()
    press(page, "Start the game")
    press(page, "On with the campaign")
    press(page, "Begin the next battle")
    expect(page.locator("ol li")).to_have_count(2)


def test_a_save_is_uploaded_and_names_stay_text_on_a_tablet(device, write):
    name = "<img src=x onerror=alert(1)>"
    text = (
        Path(ABEAM)
        .read_text("utf-8")
        .replace("Hunter", json.dumps(name))
        .replace("Abeam", json.dumps(name))
    )
    orlop.new_game(
        write("odd.yaml", text), rules=[EXAMPLES / "moonlight.rules"], players={"red": "novice"}
    ).save("odd.json")
    page = device(viewport={"width": 820, "height": 1180}, has_touch=True)
    upload(page, "Open a save", "odd.json")
    expect(page.get_by_text(f"Choose a maneuver for {name}.")).to_be_visible()
    page.locator(".ghost:not(.chosen)").last.tap()
    expect(page.locator(".options li").last.get_by_role("button")).to_have_attribute(
        "aria-pressed", "true"
    )
    assert page.evaluate("document.documentElement.scrollWidth") == 820
    press(page, "Orlop")
    expect(page.locator(".games li").first).to_contain_text(name)
    expect(page.locator("img[src=x]")).to_have_count(0)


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


def test_the_host_sees_a_slow_computers_progress_and_stops_it_to_take_a_side(device, api):
    body = {"scenario": DOGGER_BANK, "players": {"british": "search:5000", "dutch": "search:5000"}}
    game = api.post("games", json=body, headers={"Prefer": "respond-async"}).json()
    page, spectator = device(), device()
    page.goto(f"{page.url}game/{game['id']}/play")
    spectator.goto(f"{spectator.url}seat/{game['seats'][0]['token']}")
    panel = page.get_by_role("region", name="The computer")
    expect(panel).to_contain_text("games imagined")
    expect(panel).not_to_have_text(panel.text_content())
    expect(spectator.get_by_text("The computer is thinking")).to_be_visible()
    press(page, "Stop")
    expect(spectator.get_by_text("The computer is stopped")).to_be_visible()
    page.goto(page.url.removesuffix("/play"))
    page.get_by_role("combobox", name="British").select_option("human")
    expect(page.get_by_role("region", name="British")).to_be_visible()
    page.get_by_role("combobox", name="Dutch").select_option("novice")
    expect(page.get_by_role("combobox", name="Dutch")).not_to_contain_text("search:5000")
    if panel.is_visible():
        press(page, "Carry on")
    expect(panel).to_be_hidden()
    press(page, "Play on this device")
    page.wait_for_selector(READY)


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
