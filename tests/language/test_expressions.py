import pytest

import orlop
from orlop import RuleError
from support import ABEAM, said

PRELUDE = """
param two = 2
define double(n: number) = n * two
define hunter = ships[1]
table reach:
    1..2, 7: "short"
    3..6: "middling"
    8: "long"
table toll by arc:
    "port", "starboard": 2
    otherwise: 1
to halve(n: number):
    if n % 2 == 0:
        return n / 2
    else:
        return n
"""


def shown(rule, expression, **options):
    body = f'{PRELUDE}\non game_start:\n    let it = {expression}\n    say "{{it}}"'
    return said(orlop.new_game(ABEAM, rules=[rule("sum", body)], **{"seed": 1} | options))[0]


@pytest.mark.parametrize(
    ("expression", "value"),
    [
        ("1 + 2 * 3 - -1", "8"),
        ("7 / 2", "3"),
        ("-7 / 2", "-4"),
        ("7 / 2.0", "3.5"),
        ("round_down(4 / 0.8) + round_up(50 * 1.1)", "60"),
        ("7 % 4", "3"),
        ("round_up(0.5) + round_down(2.9) + abs(-3)", "6"),
        ("min(3, two, 5) + max([1, 9])", "11"),
        ("not 1 > 2 and (false or 2 in 1..3)", "yes"),
        ('"a" if two == 2 else "b"', "a"),
        ('"{{{two}}} {hunter.hull.title}"', "{2} sixth rate"),
        ("double(double(3))", "12"),
        ("halve(8) + halve(3)", "7"),
        ("[reach[-5], reach[4], reach[7], reach[99]]", "short, middling, short and long"),
        ('toll["port"] * 10 + toll["aft"]', "21"),
        ("[1, 2] + [2] without 2", "1 and 2"),
        ("sorted([3, 1, 2]) == 1..3", "yes"),
        ("[n * n for n in 1..4 where n != 2]", "1, 9 and 16"),
        ('count(ship in ships where ship.side == "red")', "1"),
        ("sum(ship.gun_dice for ship in ships)", "20"),
        ('any(ship in ships where ship.hull == "sloop")', "no"),
        ("any(ship.gun_dice > 50 for ship in ships)", "no"),
        ('all(ship.status == "afloat" for ship in ships)', "yes"),
        ("nearest(ships, hunter)", "Quarry"),
        ("ships within 1 of hunter", "none"),
        ("ships within 2 of hunter", "Quarry"),
        ("first(prizes) == none", "yes"),
        ('hunter.guns["port"]', "4"),
        ('may fire(hunter, ships[2], 2, "starboard")', "yes"),
        ("points(hunter) * 1.25", "12.5"),
        ("wind.clockwise.opposite", "west"),
        ("squares_between(square_at(1, 1), square_at(4, 3))", "2,1, 2,2, 3,2 and 3,3"),
        ("squares_between(square_at(3, 3), square_at(1, 1))", "2,2"),
        ("(roll 3d1 + two as luck) * 2", "10"),
        ("roll each two d(two - 1) - 1 as luck", "0 and 0"),
    ],
)
def test_the_expression_has_its_value(rule, expression, value):
    assert shown(rule, expression) == value


@pytest.mark.parametrize(
    ("expression", "faces", "value"),
    [
        ("roll 3d6 keep highest 2 as luck", [2, 6, 3], "9"),
        ("roll 2d6 keep lowest as luck", [5, 4], "4"),
        ("roll each 3d6 reroll below 3 as luck", [1, 3, 2, 1, 6], "1, 3 and 6"),
        ("roll 2d6 keep highest reroll below 2 + 1 as luck", [1, 2, 5], "6"),
    ],
)
def test_dice_are_kept_and_rolled_again(rule, expression, faces, value):
    file = rule("dice", f'on game_start:\n    let it = {expression}\n    say "{{it}}"')
    game = orlop.new_game(ABEAM, rules=[file], real_dice=True)
    for face in faces:
        game.decide(game.pending[0], face)
    assert said(game) == [value]


@pytest.mark.parametrize(
    ("expression", "message"),
    [
        ("1 / round", "divides by zero"),
        ("ships[3]", "asks for item 3 of a list of 2"),
        ("first(prizes).name", r"uses 'first\(prizes\)' when it is none"),
        ('score["green"]', "names the side 'green', but this game has blue and red"),
        ("roll (round - 1) d6 as luck", "rolls -1d6"),
    ],
)
def test_what_only_play_can_show_is_located_too(rule, expression, message):
    with pytest.raises(RuleError, match=rf"sum.rules:20:9: The rule 'sum' {message}"):
        shown(rule, expression)
