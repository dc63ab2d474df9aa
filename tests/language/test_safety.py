"""A stranger's rule file can reach nothing but the vocabulary, and cannot run away."""

import re

import pytest

import orlop
from orlop import InputError, RuleError
from support import ABEAM, answer, finish_round, said


@pytest.mark.parametrize(
    "line",
    [
        "let x = ships[1].__class__",
        "let x = ships[1].state",
        "let x = game.umpire",
        "let x = b",
        "let x = __builtins__",
        'let x = open("file")',
        '__import__("os")',
        "let x = paid",
        'say "{ships.__class__}"',
        'say "{game.rules}"',
        'say "{0}"',
        'say "{round!r}"',
        'say "{round:>999999999}"',
        'say "{ships[0]}"',
        'set ships[1].id = "x"',
    ],
)
def test_python_cannot_be_named(rule, line):
    with pytest.raises(InputError, match=r"^probe.rules:4:"):
        orlop.new_game(ABEAM, rules=[rule("probe", f"on game_start:\n    {line}")])


@pytest.mark.parametrize(
    "text", ["'); raise SystemExit #", "\\", "'''", "\\N{{x}}", "%s $x {{0.__class__}}"]
)
def test_text_stays_text_wherever_it_goes(rule, text):
    body = f"""
        param __name__ = "{text}"
        state ship.note = "{text}"
        forbid maneuver when maneuver == 1:
            because "{text}"
        on game_start:
            let ship = spawn("{text}", "blue", "cutter", square_at(1, 1))
            let def = ask ship "{{ship}}" from ["{text}"] as class default "{text}"
            say "{{ship}}|{{def}}"
    """
    plain = text.replace("{{", "{").replace("}}", "}")
    game = orlop.new_game(ABEAM, rules=[rule("probe", body)])
    assert game.pending[0].prompt == plain
    game.decide(game.pending[0], plain)
    assert said(game)[-1] == f"{plain}|{plain}"
    with pytest.raises(orlop.IllegalDecision, match=re.escape(plain)):
        game.decide(game.pending[0], 1)


DOUBLINGS = "".join(f"define f{n + 1} = f{n} - f{n}\n" for n in range(99))
RUNAWAYS = {
    "never stops": """
        on damage_suffered:
            inflict(ship, 1)
        replace suffer:
            do nothing
        on movement_ended:
            inflict(ships[1], 1)
    """,
    "rolls 1000000d6": """
        on movement_ended:
            let n = 1000000
            let x = roll n d6 as luck
    """,
    "past the limit": """
        on movement_ended:
            let n = 9
            repeat 99 times:
                set n = n * n
    """,
    "takes bounty past": """
        modify bounty:
            multiply 999999999
        on movement_ended:
            sink(ships[1])
    """,
    "counts through more": """
        on movement_ended:
            repeat 999999999 times:
                do nothing
    """,
    "a list of more": """
        on movement_ended:
            let l = [1]
            repeat 99 times:
                set l = l + l
    """,
    "text of more": """
        on movement_ended:
            let t = "x"
            repeat 99 times:
                set t = "{t}{t}"
    """,
    "too much in one phase": """
        on movement_ended:
            let n = sum(sum(sum(1 for a in 1..9999) for b in 1..9999) for c in 1..9999)
    """,
    "does too much": f"define f0 = round\n{DOUBLINGS}on movement_ended:\n    let x = f99",
    "too much in": """
        on movement_ended:
            repeat 9999 times:
                let x = roll 999d6 as luck
    """,
    "brings in too many": """
        on movement_ended:
            repeat 9999 times:
                spawn("x", "red", "cutter", square_at(1, 1))
    """,
}


@pytest.mark.parametrize("message", RUNAWAYS)
def test_a_runaway_rule_is_stopped_and_named_and_the_game_is_as_it_was(rule, message):
    game = orlop.new_game(ABEAM, rules=[rule("wild", RUNAWAYS[message])], seed=1)
    answer(game, "maneuver", 6)
    before = game.digest(), game.view("red")
    with pytest.raises(RuleError, match=rf"^wild.rules:\d+:\d+: The rule 'wild' .*{message}"):
        finish_round(game)
    assert (game.digest(), game.view("red")) == before


def test_rules_that_set_each_other_off_are_named_as_a_chain(rule):
    ping = rule(
        "ping",
        """
        on game_start:
            advance(ships[1], "north")
        on ship_sailed:
            inflict(ship, 1)
        replace suffer:
            do nothing
        """,
    )
    pong = rule(
        "pong", 'on damage_suffered:\n    advance(ship, "south" if ship.at.row < 5 else "north")'
    )
    with pytest.raises(RuleError, match=r"never stops.* The chain is ping > pong"):
        orlop.new_game(ABEAM, rules=[ping, pong])


@pytest.mark.parametrize(
    "body",
    [
        "define x = " + "[" * 5000 + "]" * 5000,
        "define x = " + "1 + " * 5000 + "1",
        "define x = " + "not " * 5000 + "true",
        "on game_start:\n"
        + "".join(" " * n + "if true:\n" for n in range(1, 99))
        + " " * 99
        + "do nothing",
        "".join(f"define f{n} = f{n + 1}\n" for n in range(999)) + "define f999 = 1",
        "define x = " + "9" * 5000,
        "# " + "x" * 100_000,
    ],
    ids=range(7),
)
def test_a_monstrous_file_gets_a_message(rule, body):
    with pytest.raises(InputError, match=r"^big.rules:\d+:\d+: "):
        orlop.new_game(ABEAM, rules=[rule("big", body)])


def test_a_figure_that_uses_a_mangled_parameter_gets_that_lines_fault(rule, cli):
    file = rule("mangled", "parm loss = 1\nadd hull raft like sloop:\n    points = -loss")
    assert cli("check", file).stdout == "1 fault in 1 file.\n"
