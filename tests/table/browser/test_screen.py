"""The playing screen, the guided duel and the replay, in real Chromium."""

import pytest
from playwright.sync_api import expect

import orlop
from browsing import PHONE, READY, option, play_to_the_end, press, send
from orlop._registry import installed
from serving import started

LANDSCAPE = PHONE | {"viewport": {"width": 720, "height": 390}}


def sit(device, table, game, **screen):
    page = device(**screen)
    page.goto(f"{table.url}/#/game/{game['id']}/play")
    page.wait_for_selector(f"{READY}, .verdict")
    return page


def tab(page, name):
    page.get_by_role("tab", name=name).click()


def send_until(page, shown):
    while page.wait_for_selector(f"{READY}, .verdict") and not shown.count():
        assert not page.locator(".verdict").count()
        send(page)


@pytest.mark.parametrize("ruleset", installed().rulesets)
def test_a_game_teaches_its_rules_and_says_why_it_ended(device, table, api, ruleset):
    scenario = f"{ruleset}/{'introductory' if ruleset == 'ship-of-the-line' else 'duel'}"
    own, other = orlop.prepare(scenario).opening.sides
    game, seat, _ = started(api, scenario=scenario, seed=3, players={other: "novice"})
    page = sit(device, table, game)
    expect(page.get_by_role("button", name=f"You are {own.title()}")).to_be_visible()
    expect(page.locator(".goal")).to_contain_text(api.get(f"{seat.path}/guide").json()["goal"])
    for _ in range(3):
        send(page)
    page.goto("about:blank")  # Or it would draw each of the moves that follow.
    while not (state := seat.read())["view"]["result"]:
        seat.send(turn=state["turn"])
    page.go_back()
    verdict = play_to_the_end(page)
    with page.expect_download() as downloading:
        press(page, "Download the save")
    played = orlop.replay(downloading.value.path())
    assert verdict == (f"{played.result.winner.title()} win" if played.result.winner else "A draw")
    expect(page.locator(".status")).to_contain_text(played.guide(own)["why_over"])
    expect(page.locator(".news [data-lead]")).to_be_in_viewport()
    tab(page, "Log")
    page.locator(".log .number").last.click()
    last = [each for entry in played.view(own)["log"] for each in entry["reasons"]][-1]
    expect(page.get_by_role("dialog")).to_contain_text(last["text"])
    press(page, "Close")
    tab(page, "Rules")
    titles = [section["title"] for section in played.guide(own)["sections"]]
    assert len(titles) > 3
    assert set(titles) < set(page.locator(".guide summary").all_inner_texts())


def test_the_lobbys_first_button_teaches_moving_the_wind_and_firing(device, screen):
    page = device(**screen)
    page.locator("main .button, main button").first.click()
    lesson = page.get_by_label("Lesson")
    expect(lesson).to_contain_text("Moving")
    send(page)
    expect(lesson).to_contain_text("The wind")
    lesson.locator(".term").first.click()
    expect(page.get_by_role("dialog")).to_contain_text("the wind")
    press(page, "Close")
    send_until(page, page.get_by_label("Options").get_by_text("hold fire"))
    expect(lesson).to_contain_text("Firing")
    assert lesson.evaluate("it => it.scrollHeight <= it.clientHeight + 1")
    send(page)
    news = page.get_by_label("What has just happened")
    expect(news.locator("[data-lead]")).to_contain_text("fires")
    expect(news.locator("[data-lead]")).to_be_in_viewport()
    press(page, "Enlarge the news")
    expect(news.get_by_text("Lively fires")).to_be_in_viewport(ratio=1)
    title = lesson.get_by_role("heading").text_content()
    page.reload()
    expect(lesson).to_contain_text(title)


def test_a_hit_is_shown_with_the_log_closed_and_opens_its_working(device, table, api, screen):
    game, *_ = started(api, players={"red": "captain"})
    page = sit(device, table, game, **screen)
    option(page, "heave to").click()
    hit = page.get_by_label("What has just happened").locator(".hit")
    send_until(page, hit)
    expect(hit.first).to_be_in_viewport()
    expect(hit.first).to_contain_text("at Hunter")
    hit.first.locator(".number").last.click()
    expect(page.get_by_role("dialog").locator(".note")).to_contain_text("a die does")
    expect(page.get_by_role("button", name="Change this")).to_be_visible()


@pytest.mark.parametrize("screen", [PHONE, LANDSCAPE], ids=["upright", "on its side"])
def test_on_a_phone_the_map_has_most_room_and_nothing_is_out_of_reach(device, table, api, screen):
    game, *_ = started(api, players={"red": "novice"})
    page = sit(device, table, game, **screen)
    size = screen["viewport"]
    assert page.evaluate("[document.body.scrollWidth, document.body.scrollHeight]") == [
        size["width"],
        size["height"],
    ]
    assert page.locator(".bar").bounding_box()["height"] < 50
    chart, side = (page.locator(each).bounding_box() for each in (".board", ".sidebar"))
    assert chart["width"] * chart["height"] > side["width"] * side["height"]
    expect(page.get_by_role("button", name="Send")).to_be_in_viewport(ratio=1)


def test_gunfire_is_acted_out_and_the_replay_names_each_phase_and_the_winner(device, table, api):
    game, *_ = started(api, players={"red": "captain"})
    page = sit(device, table, game, reduced_motion="no-preference")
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
    send_until(page, page.locator(".news").get_by_text("fires"))
    assert {"Hunter", "circle"} <= set(page.evaluate("animated"))
    revision = api.get(f"games/{game['id']}").json()["revision"]
    handing_over = {"side": "blue", "player": "captain", "revision": revision}
    winner = api.post(f"games/{game['id']}/players", json=handing_over).json()["winner"]
    press(page, "Replay")
    press(page, "Forward")
    expect(page.locator(".log")).to_contain_text("Hunter sails 1")
    expect(page.locator(".moment")).to_have_text(page.locator(".log h3").text_content())
    press(page, "Back")
    expect(page.locator(".log p")).to_have_count(0)
    page.get_by_label("Moment").press("End")
    expect(page.locator(".verdict")).to_have_text(f"{winner.title()} win" if winner else "A draw")
