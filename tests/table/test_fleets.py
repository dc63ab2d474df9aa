"""Fleet orders, copied orders, and several people on a side, through the JSON API."""

import math

import pytest

from fleets import BROADSIDES, COLUMN, CROSSING, LONG
from serving import Seat, served, started
from support import DOGGER_BANK


def post(seat, route, **body):
    reply = seat.api.post(f"{seat.path}/{route}", params=LONG, json=body)
    assert reply.status_code == 200, reply.text
    return reply.json()


def send(seat, state, **orders):
    return post(seat, "orders", turn=state["turn"], orders=orders)


def options(seat, line):
    detail = seat.api.get(f"{seat.path}/options", params=LONG | {"key": line["key"]}).json()
    return list(zip(detail["options"], detail["previews"], strict=True))


def places(state):
    return {each["unit"]: each["at"] for each in state["view"]["scene"]["counters"]}


def against_the_computer(api, scenario, enemy, player="novice"):
    _, seat, _ = started(api, scenario=scenario, players={enemy: player})
    state = seat.read(**LONG)
    while state["view"]["round"] < 1:
        state = send(seat, state)
    return seat, state


def test_a_line_turns_in_succession_until_a_ship_is_given_her_own_move(api):
    seat, state = against_the_computer(api, COLUMN, "red")
    (column,) = api.get(f"{seat.path}/fleet-orders").json()["columns"]
    state, tracks = post(seat, "fleet-orders", kind="follow", units=column), []
    assert [order["words"] for order in state["fleet_orders"]] == ["Van leads Centre and Rear"]
    for maneuver in (1, 2, 1, 1, 1):
        tracks.append(places(state))
        state = send(seat, state, **{"Van maneuver": maneuver})
    van, centre, rear = ([each[unit] for each in tracks] for unit in column)
    assert len({x for x, _ in van}) > 1 < len({y for _, y in van})
    assert (centre[1:], rear[2:]) == (van[:-1], van[:-2])

    state = send(seat, state, **{"Rear maneuver": 6, "Van maneuver": 1})
    assert [line["fleet_order"] for line in state["lines"]] == [None, "follow", None]
    state = post(seat, "undo", turn=state["turn"], ask=True)
    (order,) = state["fleet_orders"]
    assert (order["units"], state["lines"][0]["overrides"]) == (column, True)
    state = api.delete(f"{seat.path}/fleet-orders/{order['id']}").json()
    assert (state["fleet_orders"], state["lines"][1]["fleet_order"]) == ([], None)


@pytest.mark.parametrize(
    ("scenario", "enemy"),
    [
        ("flying-colors/lissa", "british"),
        ("form-line-of-battle/line-of-battle", "french"),
        ("sails-of-glory/squadrons", "french"),
        ("smoke-on-the-water/river-squadrons", "confederate"),
    ],
)
def test_in_every_game_one_order_keeps_ships_with_their_leader(api, scenario, enemy):
    seat, state = against_the_computer(api, scenario, enemy)
    choices = api.get(f"{seat.path}/fleet-orders").json()
    leader, follower = (choices["columns"] or [choices["units"]])[0][:2]
    post(seat, "fleet-orders", kind="follow", units=[leader, follower])
    others = [unit for unit in choices["units"] if unit not in (leader, follower)]
    state = post(
        seat, "fleet-orders", kind="follow", units=others if others[1:] else [leader, follower]
    )
    start, first, followed = places(state), state["view"]["round"], set()
    while state["view"]["round"] < first + 2:
        if any(line["fleet_order"] and line["unit"] == follower for line in state["lines"]):
            followed.add(state["view"]["round"])
        state = send(seat, state)
    end = places(state)
    assert followed == {first, first + 1}
    assert end[follower] != start[follower]
    assert math.dist(end[leader], end[follower]) < 1.75 * math.dist(start[leader], start[follower])


@pytest.mark.parametrize(
    "scenario",
    [
        "ship-of-the-line/shannon-chesapeake",
        "flying-colors/duel",
        "form-line-of-battle/duel",
        "sails-of-glory/duel",
        "smoke-on-the-water/duel",
    ],
)
def test_in_every_game_a_ship_that_concentrates_fires_her_best_shot(api, scenario):
    game, *_ = started(api, scenario=scenario)
    seat, state = against_the_computer(api, scenario, list(game["players"])[1], "captain")
    (target, *_) = api.get(f"{seat.path}/fleet-orders").json()["targets"]
    state = post(seat, "fleet-orders", kind="concentrate", target=target)
    while not (ordered := [line for line in state["lines"] if line["fleet_order"]]):
        state = send(seat, state)
    shots = [each for _, each in options(seat, ordered[0]) if each["target"] == target]
    best = max(each.get("forecast", {}).get("damage") or 0 for each in shots)
    assert (ordered[0]["preview"]["target"], ordered[0]["forecast"]["damage"]) == (target, best)


@pytest.mark.parametrize(
    "order",
    [
        {"kind": "follow", "units": ["Van"]},
        {"kind": "follow", "units": ["Van", "Foe"]},
        {"kind": "concentrate", "target": "Van"},
        {"kind": "concentrate"},
    ],
)
def test_a_fleet_order_that_makes_no_sense_is_refused(api, order):
    seat, state = against_the_computer(api, COLUMN, "red")
    assert api.post(f"{seat.path}/fleet-orders", json=order).status_code == 422
    assert seat.read(**LONG) == state


def test_the_other_side_hears_nothing_of_a_fleet_order(api):
    _, blue, red, watcher = started(api, scenario=COLUMN)
    before = red.read(), watcher.read()
    (order,) = post(blue, "fleet-orders", kind="follow")["fleet_orders"]
    assert (red.read(), watcher.read()) == before
    assert api.delete(f"{red.path}/fleet-orders/{order['id']}").status_code == 404


def test_a_copied_shot_is_all_that_each_ship_has(api):
    _, blue, red, _ = started(api, scenario=BROADSIDES)
    red.send({"Berwick maneuver": 6})
    state = blue.send({f"{name} maneuver": 6 for name in ("Great", "Small")}).json()

    def copied(key, amount):
        line = next(each for each in state["lines"] if each["key"] == key)
        shots = [shot for shot, _ in options(blue, line) if shot and shot["arc"] == "starboard"]
        choice = amount(shots, key=lambda shot: shot["dice"])
        to = ["Great fire", "Small fire"]
        lines = post(blue, "copies", turn=state["turn"], key=key, choice=choice, to=to)["lines"]
        return [each["choice"]["dice"] for each in lines if each["key"] in to]

    great, small = copied("Great fire", max)
    assert great > small > 1
    assert copied("Small fire", max) == [great, small]
    assert copied("Great fire", min) == [1, 1]


def with_a_second_player(api):
    game, admiral, dutch, _ = started(api, scenario=DOGGER_BANK)
    while admiral.read()["view"]["round"] < 1:
        for seat in (admiral, dutch):
            if (state := seat.read(**LONG))["due"] and state["view"]["round"] < 1:
                send(seat, state)
    path = f"games/{game['id']}"
    body = {"side": "british", "name": "Rear", "units": ["Buffalo", "Dolphin"]}
    seats = api.post(f"{path}/seats", json=body | {"revision": api.get(path).json()["revision"]})
    rear = Seat(api, next(each for each in seats.json()["seats"] if each["name"] == "Rear"))
    return admiral, rear, dutch


def test_sending_a_part_fixes_its_lines_and_an_undo_is_told_to_the_rest_of_the_side(api):
    admiral, rear, dutch = with_a_second_player(api)
    shown = {line["key"]: line["choice"] for line in rear.read()["lines"] if line["mine"]}
    rear.send()
    own = [line["key"] for line in admiral.read()["lines"] if line["mine"]]
    lines = admiral.draft(dict.fromkeys(own, 6)).json()["lines"]
    assert {
        line["key"]: line["choice"] for line in lines if line["drafted"]
    }.items() >= shown.items()
    admiral.send()
    assert rear.undo().json()["message"] == dutch.read()["message"] == ""
    assert admiral.read()["message"] == "Rear took back your side's last orders."
    assert admiral.send().json()["message"] == ""


def test_a_refused_undo_is_told_and_the_computer_is_not_said_to_agree(api):
    _, blue, red, _ = started(api)
    blue.send()
    red.send()
    plea = red.undo(ask=True).json()["plea"]["id"]
    post(blue, "votes", plea=plea, agree=False)
    assert red.read()["message"].startswith("Blue refused")
    _, alone, _ = started(api, players={"red": "novice"})
    alone.send()
    refusal = alone.undo().json()
    assert (refusal["needs_agreement"], "agree" in refusal["message"]) == (True, False)


def test_a_standing_order_given_with_a_sheet_leaves_its_lines_and_is_kept_in_words(api):
    seat, state = against_the_computer(api, COLUMN, "red")
    start = places(state)
    orders = {"Van maneuver": 1, "Centre maneuver": 6, "Rear maneuver": 6}
    standing = [{"kind": "maneuver", "choose": [6], "unit": "Rear"}]
    state = post(seat, "orders", turn=state["turn"], orders=orders, standing_orders=standing)
    assert places(state)["Van"] != start["Van"]
    assert state["standing_words"] == [
        "Choose a maneuver for a ship. Always heave to (6), for Rear."
    ]


def test_fleet_orders_and_orders_in_advance_outlast_a_restart(tmp_path):
    """The other side is a person, so that the game waits in the middle of the damage."""
    with served(tmp_path / "table.sqlite") as table, table.client() as api:
        _, *seats, _ = started(api, scenario=CROSSING, seed=5)
        post(seats[0], "fleet-orders", kind="follow")
        post(seats[0], "fleet-orders", kind="concentrate", target="Red 1")

        def due():
            return next((s, state) for s in seats if (state := s.read(**LONG))["due"])

        while (lines := due()[1]["lines"])[0]["kind"] != "lose_from":
            send(*due(), **{line["key"]: 6 for line in lines if line["kind"] == "maneuver"})
        send(*due())
        (other, state), before = due(), seats[0].read(**LONG)
        assert (state["lines"][0]["kind"], len(before["fleet_orders"])) == ("lose_from", 2)
    with served(tmp_path / "table.sqlite") as table, table.client() as api:
        for seat in seats:
            seat.api = api
        assert seats[0].read(**LONG) == before
        send(other, state)
        assert due()[1]["lines"][0]["kind"] != "lose_from"
