"""Scenario files and owners' tables."""

import pytest

import orlop
from orlop._registry import installed
from support import answer

DUEL = "sails-of-glory/duel"
TABLES = installed().tables(installed().ruleset("sails-of-glory"))


@pytest.mark.parametrize(
    ("ship", "keys", "line", "complaint"),
    [
        ("log: amazn, at: [9, 9]", "", 4, "Did you mean 'amazon'?"),
        ("log: amazon, at: [99, 9]", "", 4, "off the table"),
        ("log: amazon, at: [51, 31]", "", 4, "base overlaps"),
        ("log: amazon, at: [9, 9], hull_lost: 8", "", 4, "must be from 0 to 7"),
        ("log: amazon, at: [9, 9], hull_damage: 3", "", 4, "must be from 0 to 2"),
        ("log: amazon, at: [9, 9], turns_aback: -1", "", 4, "0 or more"),
        ("log: amazon, at: [9, 9], last_card: hard-prot", "", 4, "Did you mean 'hard-port'?"),
        ("log: amazon, at: [9, 9], loaded: {port: chain}", "", 4, "the rule 'ammunition'"),
        ("log: amazon, at: [9, 9], reloading: {port: 0}", "", 4, "1 turn or more"),
        ("log: amazon, at: [9, 9]", "wind: 400", 5, "from 0 to 359"),
        ("log: amazon", "", 4, "needs an 'at'"),
        ("log: amazon", "areas: {red: [[5, 5]]}", 5, "two opposite corners"),
        ("log: amazon", "areas: {red: [[50, 30], [51, 31]]}", 5, "no room for Amazon"),
        (
            "log: amazon, at: [9, 9]",
            "map: {terrain: [{kind: reef, centre: [9, 9], radius: 3}]}",
            4,
            "would begin aground",
        ),
    ],
)
def test_a_mistake_in_a_scenario_is_located(write, ship, keys, line, complaint):
    text = f"""
        ruleset: sails-of-glory
        ships:
          - {{name: Concorde, side: blue, log: concorde, at: [50, 30]}}
          - {{name: Amazon, side: red, {ship}}}
        {keys}
    """
    with pytest.raises(orlop.OrlopError, match=rf"^wrong\.yaml:{line}:\d+: ") as error:
        orlop.new_game(write("wrong.yaml", text))
    assert complaint in str(error.value)


def test_a_deck_holds_37_cards_with_values_from_0_to_10():
    cards = [card for card in TABLES["card"].rows.values() if not card.decks or "a" in card.decks]
    assert sum(card.copies for card in cards) == 37
    assert {card.maneuverability for card in cards} == set(range(11))


def test_ball_falls_most_on_the_hull_chain_on_the_sails_and_grapeshot_on_the_crew():
    def mean(pool, column):
        tokens = [token for token in TABLES["token"].rows.values() if token.pool == pool]
        total = sum(token.copies * getattr(token, column) for token in tokens)
        return total / sum(token.copies for token in tokens)

    worst = [max("acd", key=lambda pool: mean(pool, part)) for part in ("hull", "sails", "crew")]
    assert worst == ["a", "c", "d"]
    assert mean("b", "hull") > mean("a", "hull")


def test_a_column_names_an_entry_of_an_earlier_table():
    assert TABLES["ship_log"].rows["bellona"].deck == "b"
    assert TABLES["card"].rows["sidestep-port"].decks == ("a", "b")


def test_an_owner_s_column_can_name_an_entry_that_the_same_file_adds(write):
    tables = """
        ruleset: sails-of-glory
        deck:
          flyer: {beating: 9, reaching: 20, running: 15, one_sandglass: 3, two_sandglasses: -2,
                  hardest_turn: 90}
        ship_log:
          concorde: {deck: Flyer}
    """
    game = orlop.new_game(DUEL, tables=write("mine.yaml", tables))
    for side in game.sides:
        answer(game, "maneuver", "straight", side)
    assert game.view()["units"]["Concorde"]["at"] == [32, 25]


@pytest.mark.parametrize(
    ("rows", "complaint"),
    [
        ("ship_log: {amazon: {deck: z}}", r"mine\.yaml:2:27: There is no deck called 'z'"),
        ("ship_log: {amazon: {central: [1]}}", r"mine\.yaml:2:.* a figure for every hull box"),
        ("firing_arc: {aft: {last: 90}}", r"mine\.yaml:2:.* no less than 'first'"),
        (
            "token:" + "".join(f"\n  x{n}: {{pool: a, copies: 100}}" for n in range(10)),
            "Pool A has 1,060 tokens",
        ),
    ],
)
def test_a_mistake_in_an_owner_s_tables_is_refused(write, rows, complaint):
    with pytest.raises(orlop.OrlopError, match=complaint):
        orlop.new_game(DUEL, tables=write("mine.yaml", f"ruleset: sails-of-glory\n{rows}\n"))


def test_the_exported_tables_read_back_as_the_same_game(cli, write):
    write("all.yaml", cli("tables", "sails-of-glory", "--export").stdout)
    games = [
        orlop.new_game(DUEL, tables=tables, players="novice", seed=1)
        for tables in (None, "all.yaml")
    ]
    assert games[0].view()["log"] == games[1].view()["log"]
