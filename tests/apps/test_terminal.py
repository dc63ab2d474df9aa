import os
import re
import select
import signal
import subprocess
import sys
from pathlib import Path

import pytest

import orlop
from support import ABEAM, DOGGER_BANK, ROOT, said


def play(cli, *lines, arguments=(ABEAM,)):
    typed = "".join(f"{line}\n" for line in lines)
    return cli("play", *arguments, "--seed", 1, "--save", "game.json", typed=typed)


def hot_seat(cli, *lines):
    return play(cli, *lines, arguments=(ABEAM, "--players", "human"))


def test_the_first_rounds_read_well(cli, golden):
    result = hot_seat(cli, "", "?", "13", "1", "", "1", "1 2", "", "", "1", "quit")
    text = "\n".join(line.rstrip() for line in result.stdout.splitlines()) + "\n"
    golden(Path(__file__).with_name("hot-seat.txt"), text)


def test_a_game_can_be_played_to_the_end_on_defaults(cli):
    result = play(cli, *[""] * 200)
    assert (result.exit_code, orlop.load("game.json").over) == (0, True)
    assert "on points" in result.stdout


def test_fire_can_be_split(cli):
    hot_seat(cli, "", "6", "", "6", "1 3", "", "", "")
    assert re.search(r"Quarry fires .* rolls \d \d \d:", "\n".join(said(orlop.load("game.json"))))


def test_surrender_is_offered_on_request(cli):
    play(cli, "", "", "surrender", "", "", "yes")
    assert "Hunter surrenders." in said(orlop.load("game.json"))


def test_ships_can_be_placed_by_hand(cli):
    result = play(cli, "by-hand", "11,3", "2 3", "rest", "quit", arguments=(DOGGER_BANK,))
    assert "not a square of her zone" in result.stdout
    assert orlop.load("game.json").view()["units"]["Fortitude"]["at"] == [2, 3]


def test_a_script_that_ends_on_an_illegal_order_gets_a_located_error(cli):
    result = play(cli, "19")
    assert result.exit_code == 2
    assert (
        "<stdin>:1:1: Hunter cannot choose 19 for 'maneuver': a sixth rate cannot use it."
        in result.stderr
    )


def test_a_game_is_saved_even_when_no_file_is_named(cli):
    result = cli("play", ABEAM, "--players", "human", typed="\n2\n")
    (path,) = re.findall(r"orlop resume (\S+)", result.stderr)
    assert [decision.side for decision in orlop.load(path).pending] == ["red"]
    assert cli("resume", path, "--players", "novice").exit_code == 0
    assert orlop.load(path).over


def test_names_are_shown_as_text(cli, write):
    scenario = write("s.yaml", Path(ABEAM).read_text().replace("Hunter", '"[red]:ship:{x}"'))
    assert "[red]:ship:{x} sails 6" in play(cli, "", "", arguments=(scenario,)).stdout


def test_fog_keeps_an_enemy_off_the_screen(cli):
    result = play(
        cli,
        "",
        "rest",
        "cards",
        "log",
        arguments=(DOGGER_BANK, "--rule", ROOT / "docs/cookbook/fog.rules"),
    )
    assert "Fortitude sails" in result.stdout
    assert "Erfprins" not in result.stdout


@pytest.mark.skipif(os.name != "posix", reason="needs a pseudo-terminal")
def test_the_screen_is_wiped_between_sides_and_ctrl_c_loses_nothing():
    import pty

    ours, theirs = pty.openpty()
    command = [
        sys.executable,
        "-m",
        "orlop_apps",
        "play",
        ABEAM,
        "--players",
        "human",
        "--save",
        "game.json",
    ]
    process = subprocess.Popen(
        command,
        stdin=theirs,
        stdout=theirs,
        stderr=theirs,
        env=os.environ | {"TERM": "xterm"},
        # A test run that is a shell's background job would pass on its deafness to Ctrl-C.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )
    os.close(theirs)

    def until(prompt, if_silent=lambda: None):
        screen = b""
        while prompt not in screen:
            if select.select([ours], [], [], 5)[0]:
                screen += os.read(ours, 4096)
            else:
                if_silent()
        return screen

    try:
        until(b"press Enter")
        os.write(ours, b"\n")
        until(b"maneuver [6]")
        os.write(ours, b"7\n")
        hand_over = until(b"press Enter")
        process.send_signal(signal.SIGINT)
        # Python misses a signal that comes between its prompt and its read, so it may take two.
        until(b"orlop resume game.json", lambda: process.send_signal(signal.SIGINT))
        assert process.wait(30) == 130
    finally:
        process.kill()
        os.close(ours)
    assert b"\x1b[2J" in hand_over
    assert b"\x1b[3J" in hand_over
    game = orlop.load("game.json")
    game.decide(game.pending[0], 6)
    assert game.view()["units"]["Hunter"]["at"] == [3, 4]


def test_a_menu_of_bare_numbers_still_shows_them(cli, rule):
    asks = rule(
        "lucky", 'on round_start:\n    let n = ask sides[1] "Pick?" from [1, 2] as n default 1'
    )
    shown = cli("play", ABEAM, "--rule", asks, "--seed", 1, typed="quit\n").stdout
    assert shown.split("Pick?")[1].split()[:2] == ["1", "2"]


@pytest.mark.parametrize("ruleset", ["form-line-of-battle", "sails-of-glory", "smoke-on-the-water"])
def test_a_game_on_an_open_table_is_played_to_its_end_with_a_map(cli, ruleset):
    duel = f"{ruleset}/duel"
    ours, theirs = orlop.prepare(duel).opening.sides
    seats = ("--seat", f"{ours}=human", "--seat", f"{theirs}=novice")
    result = cli("play", duel, *seats, "--seed", 1, typed="\n" * 2000)
    assert "on points" in result.stdout
    first_map = result.stdout.partition("The table is")[0]
    assert set(re.findall("([Aa])[\u2190-\u2199]", first_map)) == {"A", "a"}


def test_an_open_tables_terrain_and_units_are_drawn_where_they_lie(cli):
    result = cli("play", "form-line-of-battle/cutting-out", "--seed", 1, typed="quit\n")
    row = next(line for line in result.stdout.splitlines() if re.search("B[\u2190-\u2199]", line))
    assert row.index("B") < row.index("~") < row.index("b") < row.index("#")


def test_why_explains_the_latest_numbers_and_guide_gives_the_rules(cli, rule):
    rum = rule(
        "rum", 'about "Spirits."\non game_start:\n    let tots = 2 * 3\n    say "{tots} tots."'
    )
    typed = "why\nguide\nquit\n"
    shown = cli("play", ABEAM, "--rule", rum, "--seed", 1, typed=typed).stdout
    assert "6: The rule \u201cRum\u201d works this out as \u20182 * 3\u2019." in shown
    assert "How to win" in shown
    assert "Spirits." in shown
