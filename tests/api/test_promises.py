"""The comparison with a release catches each kind of loss, and passes each kind of addition."""

import attrs
import click
import pytest
from fastapi import FastAPI
from pydantic import create_model

from api.promises import as_text, broken, commands, from_text, python, rulesets, schemas


def faults(read, then, now):
    return "\n".join(broken(from_text(as_text(read(then))), read(now)))


def judged(read, then, now, fault):
    """A `fault` of None means that the change is an addition."""
    found = faults(read, then, now)
    return fault in found if fault else not found


@pytest.mark.parametrize(
    ("now", "fault"),
    [
        (lambda path, seed=1, more=0, *, trace=False, new=None: 0, None),
        (lambda path="", seed=1, trace=False: 0, None),
        (lambda path, *, trace=False: 0, "f(seed) position: lost"),
        (lambda file, seed=1, *, trace=False: 0, "f(path) by-name: lost"),
        (lambda path, /, seed=1, *, trace=False: 0, "f(path) by-name: lost"),
        (lambda path, *, seed=1, trace=False: 0, "f(seed) position: lost"),
        (lambda path, more=0, seed=1, *, trace=False: 0, "f(seed) position: was 1, is 2"),
        (lambda path, seed=2, *, trace=False: 0, "f(seed) default: was 1, is 2"),
        (lambda path, seed=True, *, trace=False: 0, "f(seed) default: was 1, is true"),
        (lambda path, seed=1, *, trace=False, new: 0, "f() requires"),
    ],
)
def test_a_signature_may_only_grow(now, fault):
    def then(path: str, seed: int = 1, *, trace: bool = False) -> None: ...

    assert judged(lambda function: python.of_call("f", function), then, now, fault)


def made(name="Card", fields=("title",), bases=(dict,), **body):
    return attrs.make_class(name, list(fields), bases, {"flip": lambda self, side: 0} | body)


@pytest.mark.parametrize(
    ("now", "fault"),
    [
        (made("Renamed", __module__="orlop._elsewhere", turn=lambda self: 0), None),
        (made(fields=["name"]), "m.Card.title exists: lost"),
        (made(flip=None), "m.Card.flip(side) position: lost"),
        (made(flip=lambda self: 0), "m.Card.flip(side) position: lost"),
        (made(bases=(object,)), "m.Card bases includes: lost"),
    ],
)
def test_a_class_may_move_and_gain_members(now, fault):
    assert judged(lambda cls: python.of_class("m.Card", cls), made(), now, fault)


def test_a_member_that_is_listed_as_public_must_exist():
    then, now = made(fields=["name", "text"]), made(fields=["name"])
    assert "Source.text exists: lost" in faults(
        lambda cls: python.of_class("Source", cls), then, now
    )


def command(name="sim", extra=(), games=(1, 9), default=5, sides=("red", "blue"), flags=("-j",)):
    params = [
        click.Argument(["scenario"]),
        click.Option(["--games"], type=click.IntRange(*games), default=default),
        click.Option(["--side"], type=click.Choice(sides)),
        click.Option(["--json", *flags], is_flag=True),
        *extra,
    ]
    return click.Group("orlop", [click.Command(name, params=params)])


@pytest.mark.parametrize(
    ("now", "fault"),
    [
        (command(extra=[click.Option(["--new"]), click.Argument(["x"], required=False)]), None),
        (command(games=(0, None), sides=("red", "green", "blue"), flags=("-j", "-J")), None),
        (command("simulate"), "orlop sim requires: lost"),
        (command(flags=()), "orlop sim -j values: lost"),
        (command(default=6), "--games default: was 5, is 6"),
        (command(games=(1, 8)), "--games range"),
        (command(sides=("red",)), "--side accepts"),
        (command(extra=[click.Option(["--new"], required=True)]), "orlop sim requires: was"),
    ],
)
def test_a_command_may_only_grow(now, fault):
    assert judged(commands.facts, command(), now, fault)


def route(address="/games", status=200, body=None, reply=None, model="Game"):
    sent = create_model(f"New{model}", **{"seed": (int, 1)} | (body or {}))
    seat = create_model(f"{model}Seat", **(reply or {"side": (str, ...)}))
    app = FastAPI()

    @app.post(address, status_code=status, response_model=create_model(model, seats=list[seat]))
    def start(body: sent, log: str = ""): ...

    return app.openapi()


@pytest.mark.parametrize(
    ("changes", "fault"),
    [
        ({"model": "Renamed", "body": {"seed": (int | None, 1), "new": (str, "")}}, None),
        ({"reply": {"side": (str, ...), "new": (int, ...)}}, None),
        ({"address": "/battles"}, "POST /games query.log accepts: lost"),
        ({"status": 201}, "POST /games 200 gives: lost"),
        ({"body": {"new": (str, ...)}}, "body requires"),
        ({"body": {"seed": (int, 2)}}, "body.seed default"),
        ({"body": {"seed": (str, 1)}}, "body.seed accepts"),
        ({"reply": {"team": (str, ...)}}, "200.seats[].side gives: lost"),
        ({"reply": {"side": (str | None, ...)}}, "200.seats[].side gives: was"),
    ],
)
def test_a_route_may_only_grow(changes, fault):
    assert judged(schemas.of_routes, route(), route(**changes), fault)


WORDS = """\
Phases|move|
Phases|fire|
Values|gun_roll(firer: ship, range: number): number|The bonus.
Fields of a ship|side: side|Its side. It can be set.
Names|arc|"fore", "aft"
"""


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ("Phases|fire|", "Phases|drift|\nPhases|fire|\nEvents|sunk(ship)|", None),
        ('"aft"', '"port", "aft"', None),
        ("The bonus.", "In other words.", None),
        ("move|\nPhases|fire", "fire|\nPhases|move", "Phases sequence"),
        ("gun_roll", "shot_roll", "Values: gun_roll is: lost"),
        ("Values", "Queries", "Values: gun_roll is: lost"),
        ("range: number", "range: decimal", "gun_roll is: was"),
        ("range: number", "range: number, arc", "gun_roll is: was"),
        (" It can be set.", "", "side settable: lost"),
        (', "aft"', "", "Names: arc includes"),
    ],
)
def test_a_vocabulary_may_only_grow(old, new, fault):
    def read(text):
        rows = (line.split("|") for line in text.splitlines())
        keys = ("topic", "usage", "about")
        return rulesets.of_words([dict(zip(keys, row, strict=True)) for row in rows])

    assert old in WORDS
    assert judged(read, WORDS, WORDS.replace(old, new), fault)


def rule(param=None, **changes):
    sight = {"name": "sight", "default": 4, "bounds": [1, 6], "choices": []} | (param or {})
    plain = {"id": "fog", "default": False, "requires": [], "conflicts": [], "params": [sight]}
    return plain | changes


@pytest.mark.parametrize(
    ("now", "fault"),
    [
        ([rule({"bounds": [0, 9]}), rule(id="new")], None),
        ([], "rule fog on-by-default: lost"),
        ([rule(default=True)], "rule fog on-by-default: was false"),
        ([rule(conflicts=["night"])], "rule fog conflicts"),
        ([rule({"name": "reach"})], "param fog.sight default: lost"),
        ([rule({"default": 5})], "param fog.sight default: was 4"),
        ([rule({"bounds": [2, 6]})], "param fog.sight range"),
    ],
)
def test_the_rules_may_only_grow(now, fault):
    assert judged(rulesets.of_rules, [rule()], now, fault)
