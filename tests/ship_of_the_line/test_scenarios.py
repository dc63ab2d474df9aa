import random
from collections import Counter
from itertools import product

import pytest

import orlop
from orlop import InputError, Source
from orlop._registry import installed
from support import answer, finish_round, reach

BUNDLED = [id for id in installed().scenarios() if id.startswith("ship-of-the-line/")]
SHIPS_A_SIDE = {
    "dogger-bank": [7, 7],
    "camperdown": [23, 26],
    "cape-st-vincent": [22, 28],
    "copenhagen": [26, 36],
    "nile": [15, 17],
    "trafalgar": [33, 39],
    "phoebe-essex": [1, 2],
}


def test_there_are_nineteen():
    assert len(BUNDLED) == 19


@pytest.mark.parametrize("id", BUNDLED)
def test_the_scenario_plays_to_a_result(id):
    setup = orlop.prepare(id)
    game = orlop.new_game(setup, seed=1, players="novice")
    assert (game.over, game.notices) == (True, [])
    assert orlop.new_game(setup, seed=1, players="random", record=False).over
    ships = Counter(ship["side"] for ship in game.view()["units"].values())
    assert list(ships.values()) == SHIPS_A_SIDE.get(id.partition("/")[2], [1, 1])


def set_up(name, by_hand):
    """The ships as the first round starts, in the line of battle or placed at random."""
    luck = random.Random(1)

    def anywhere(seat, decision):
        return luck.choice(list(decision.options))

    placed = []

    def watch(game):
        if game.phase == "round-start":
            placed.extend(game.view()["units"].values())
            raise StopIteration

    tactics = {"deploy": lambda *_: "by-hand", "place": anywhere, "facing": anywhere}
    with pytest.raises(StopIteration):
        orlop.new_game(
            f"ship-of-the-line/{name}",
            players=orlop.Player("placer", "", tactics if by_hand else {}),
            watch=watch,
        )
    return placed


def tile(ship, across):
    column, row = ship["at"]
    return "ABCDEF"[(row - 1) // 10 * across + (column - 1) // 10]


def closest(ships, others):
    return min(
        abs(a["at"][0] - b["at"][0]) + abs(a["at"][1] - b["at"][1])
        for a, b in product(ships, others)
    )


either_way = pytest.mark.parametrize("by_hand", [False, True])


@either_way
def test_trafalgar_has_two_columns_and_a_divided_line(by_hand):
    ships = set_up("trafalgar", by_hand)
    weather, lee, allied = (
        [ship for ship in ships if ship["zone"] == zone] for zone in ("weather", "lee", "allied")
    )
    assert {(tile(ship, 3), ship["facing"]) for ship in weather} == {("A", "east")}
    assert {(tile(ship, 3), ship["facing"]) for ship in lee} == {("D", "east")}
    assert closest(weather, lee) > 4
    assert sorted(Counter(tile(ship, 3) for ship in allied).values()) == [19, 20]
    assert {ship["facing"] for ship in allied} <= {"north", "south"}


@either_way
def test_cape_st_vincent_has_two_spanish_groups(by_hand):
    ships = set_up("cape-st-vincent", by_hand)
    groups = {letter: [ship for ship in ships if tile(ship, 2) == letter] for letter in "BEF"}
    assert (len(groups["F"]), len(groups["E"])) == (7, 21)
    assert closest(groups["E"], groups["F"]) > 6
    assert len(groups["B"]) >= 11


@either_way
def test_at_copenhagen_the_tows_begin_with_their_tugs(by_hand):
    ships = {ship["name"]: ship for ship in set_up("copenhagen", by_hand)}
    tows = [ship for ship in ships.values() if ship["state"]["towing.towed_by"]]
    assert len(tows) == 9
    assert all(ship["at"] == ships[ship["state"]["towing.towed_by"]]["at"] for ship in tows)


def altered(name, ships, **options):
    """A bundled scenario's map and special rules, with only these ships."""
    text = installed().scenarios()[f"ship-of-the-line/{name}"].read_text("utf-8")
    start, end = text.index("ships:\n"), text.index("special_rules:")
    text = text[:start] + "ships:\n" + "".join(f"  - {{{ship}}}\n" for ship in ships) + text[end:]
    return orlop.new_game(orlop.prepare(Source("s.yaml", text)), **options)


@pytest.mark.parametrize(("mutine", "status"), [("[14, 7]", "afloat"), ("[14, 8]", "aground")])
def test_the_culloden_comes_off_on_a_six_with_the_mutine_adjacent(mutine, status):
    ships = [
        "name: Culloden, side: british, hull: third-rate, at: [13, 7], facing: south, status: "
        "aground",
        f"name: Mutine, side: british, hull: brig, at: {mutine}, facing: south",
        "name: Tonnant, side: french, hull: third-rate, at: [15, 25], facing: north",
    ]
    game = altered("nile", ships, real_dice=True)
    if game.pending[0].kind == "die":
        answer(game, "die", 6)
    assert game.view()["units"]["Culloden"]["status"] == status


def test_the_blockship_is_moored_and_only_danes_go_up_the_channel():
    ships = [
        "name: Barred, side: british, hull: sloop, at: [15, 17], facing: south",
        "name: Inside, side: british, hull: sloop, at: [15, 20], facing: south",
        "name: Dane, side: danish, hull: third-rate, at: [15, 19], facing: south",
        "name: Charlotte Amalia, side: danish, hull: large-merchant, at: [15, 18], facing: east",
    ]
    game = altered("copenhagen", ships, seed=1)
    reach(game, "maneuver")
    while game.phase == "order":
        assert game.pending[0].unit != "Charlotte Amalia"
        game.decide(game.pending[0], 13)
    finish_round(game)
    units = game.view()["units"]
    assert units["Barred"]["at"] == [15, 17]
    assert (units["Inside"]["status"], units["Dane"]["status"]) == ("sunk", "escaped")


def with_ship(entry, side="british", top=""):
    text = (
        f"ruleset: ship-of-the-line\n{top}\nships:\n  - {{name: X, side: other, hull: sloop}}\n "
        f" - {{side: {side}, {entry}}}"
    )
    return orlop.new_game(orlop.prepare(Source("s.yaml", text)))


@pytest.mark.parametrize(
    ("entry", "side", "hull"),
    [
        ("name: Victory", "blue", "large-first-rate"),
        ("name: temeraire", "blue", "second-rate"),
        ("name: Royal Sovereign", "blue", "first-rate"),
        ("name: Mars", "danish", "fourth-rate"),
        ("name: Mars, nation: British", "blue", "third-rate"),
        ("name: Isis", "british", "fourth-rate"),
        *[(f"name: Y, rated: {guns}", "blue", hull) for guns, hull in [
            (0, "cutter"), (5, "cutter"), (9, "gunboat"), (21, "sloop"), (22, "sixth-rate"),
            (63, "fourth-rate"), (89, "third-rate"), (111, "first-rate"), (900, "huge-first-rate"),
        ]],
    ],
)  # fmt: skip
def test_a_ship_gets_her_hull_from_history_or_from_her_guns(entry, side, hull):
    assert list(with_ship(entry, side).view()["units"].values())[1]["hull"] == hull


@pytest.mark.parametrize(
    ("entry", "top", "message"),
    [
        ("name: Victry", "", "Did you mean 'Victory'"),
        ("name: Blenheim", "", "could be british, 74 or british, 98"),
        ("name: Leda", "", "has no guns listed"),
        ("name: Hecla", "", "needs the rule 'bomb-vessels'"),
        ("name: Victory, nation: french", "", "no french ship"),
        ("name: Y, hull: sloop, rated: 18", "", "not both"),
        (
            "name: Y, hull: sloop, crew: veteran, officers: gunner",
            "rules: all\nbudget: {british: 19}",
            "costs 20, which is 1 over its budget of 19: Y 20",
        ),
        ("name: Y, hull: sloop, carronades: {port: 4}", "rules: all", "from 0 to 3 carronades"),
        ("name: Y, hull: sloop, released: true", "rules: all", "not a fire ship"),
        ("name: Y, hull: sloop, towed_by: X", "rules: all", "X cannot tow Y"),
        ("name: Y, hull: sloop, towed_by: Z", "rules: all", "no ship called 'Z'"),
        ("name: Y, hull: fort", "", "the rule 'forts', which is not on"),
        (
            "name: Y, hull: sloop",
            "rules: all\nmap: {islands: [[11, 1]]}",
            "One of the 'islands' is off the map",
        ),
        ("name: Y, hull: sloop", "rules: all\nmap: {estuaries: [[5, 5]]}", "not on a coastline"),
        (
            "name: Y, hull: sloop",
            "special_rules: |\n  rule a:\n      for ship-of-the-lime",
            "s.yaml:4:9: There is no ruleset",
        ),
    ],
)
def test_a_force_that_cannot_be_is_refused_with_its_place(entry, top, message):
    with pytest.raises(InputError, match=message) as refusal:
        with_ship(entry, top=top)
    assert refusal.value.where.source.name == "s.yaml"


def test_a_side_has_one_admiral():
    first, second = (f"name: {name}, hull: sloop, officers: admiral" for name in "YZ")
    with pytest.raises(InputError, match=r"s.yaml:6:.*Z cannot carry the admiral"):
        with_ship(f"{first}}}\n  - {{side: british, {second}", top="rules: all")


def test_switching_off_a_rule_takes_what_needs_it_and_leaves_the_battle_playable():
    game = orlop.new_game("ship-of-the-line/copenhagen", without=["towing"], seed=1)
    assert "Switched off 'fire-ships' too, as it requires 'towing'." in game.notices
    assert "Otter" not in game.view()["units"]
