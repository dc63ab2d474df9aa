"""What every ruleset must do, whatever rules are on."""

import json
import math
import re
import tempfile
from collections.abc import Mapping
from itertools import groupby
from pathlib import Path
from typing import Any

from attrs import evolve

from orlop._base import IllegalDecision
from orlop._formats import Setup, check_play, dump_play, dump_setup, restore_play
from orlop._game import Game, load, new_game, replay, resume
from orlop._model import Board, Decision, Working
from orlop._players import Seat
from orlop._rules import APPLY, STAGES, round_down
from orlop.testing.walking import Nonconformance, Turn, erratic_novice, played, walk

_NONSENSE = ("no such option", -12345, {"no": "such"}, [[0, 0, 0]])
_MOST_OPTIONS_TRIED = 12
_IMAGINE_ONE_IN = 5


def the_game_ends(setup: Setup, seed: int) -> None:
    """It ends with a result, and the same one whether or not anyone keeps a log."""
    result = played(setup, seed).result
    if new_game(setup, seed=seed, players=erratic_novice(setup), record=False).result != result:
        raise Nonconformance("The game ends differently when no log is kept.")


def decisions_can_be_answered(setup: Setup, seed: int) -> None:
    """Each has options that can be sent as JSON and told apart, with its default among them."""
    for turn in walk(setup, seed):
        game, decision, _ = turn
        options = decision.options
        turn.require(_is_json(options), "the options are not plain JSON")
        turn.require(decision.default in options, "the default is not among the options")
        turn.require(len(set(map(repr, options))) == len(options), "an option is listed twice")
        view = game.view(decision.side)
        turn.require(_is_json(view), "the view is not plain JSON")
        labels = [preview["label"] for preview in view["decisions"][0]["previews"]]
        turn.require(all(labels) and decision.prompt, "something has no words to show it by")
        for option in options[:: len(options) // _MOST_OPTIONS_TRIED + 1]:
            turn.require(option in decision.offer or _meant(turn, option), "an option is refused")


def clones_are_equal(setup: Setup, seed: int) -> None:
    """A clone is the same game, and playing on in it leaves the original alone."""
    opening = new_game(setup, seed=seed).digest()
    for turn in walk(setup, seed):
        game, decision, _ = turn
        before, twin = game.digest(), game.clone()
        turn.require(twin.digest() == before, "a clone differs")
        twin.decide(decision, decision.options[-1])
        turn.require(game.digest() == before, "a clone shares state with its original")
    if new_game(setup, seed=seed).digest() != opening:
        raise Nonconformance("Playing a game changes the scenario that it began from.")


def saves_are_equal(setup: Setup, seed: int) -> None:
    """A game opened from a save at any decision is the same game, and so is its replay."""
    head = dump_setup(setup)
    game = twin = None
    for turn in walk(setup, seed):
        game, decision, choice = turn
        turn.require(not twin or _same(twin, game), "a game from a save has gone another way")
        data = json.loads(json.dumps(dump_play((twin or game)._umpire)))
        check_play(data, data["snapshot"]["board"], setup)
        twin = resume(restore_play(head | data, setup, "save"))
        turn.require(_same(twin, game), "a save loses something")
        twin.decide(decision, choice)
    game = game or played(setup, seed)
    with tempfile.TemporaryDirectory() as folder:
        game.save(path := Path(folder, "save.json"))
        for open_it in (load, replay):
            if not _same(open_it(path, registry=setup.registry), game):
                raise Nonconformance(f"The finished game differs after a {open_it.__name__}.")


def rejected_orders_change_nothing(setup: Setup, seed: int) -> None:
    """An illegal answer, a stale one and drawing a view all leave the game as it was."""
    stale = None
    for turn in walk(setup, seed):
        game, decision, _ = turn
        before = game.digest()
        view = game.view(decision.side)
        turn.require(game.digest() == before, "drawing a view changes the game")
        for answer in _NONSENSE:
            turn.require(refusal(game, decision, answer), f"{answer!r} is accepted")
        turn.require(not stale or refusal(game, stale, stale.default), "a stale answer is accepted")
        unchanged = game.digest() == before and game.view(decision.side) == view
        turn.require(unchanged, "a rejected order changes the game")
        stale = decision


def explanations_add_up(setup: Setup, seed: int) -> None:
    """The workings in the log lead from each number's base to its total."""
    for entry in played(setup, seed)._umpire.log:
        for working in entry.workings:
            totals = (_worked_out(working, whole) for whole in (True, False))
            if not any(math.isclose(total, working.total) for total in totals):
                raise Nonconformance(f"'{working}' does not add up, under '{entry.text}'")


def unexplained_numbers(view: Mapping[str, Any]) -> list[str]:
    """The lines of a view's log in which a number has no reason. A unit's name is no number."""
    names = [card["title"] for card in view["scene"]["cards"]]
    names += (unit["name"] for unit in view["units"].values())
    numbered = sorted((name for name in names if re.search(r"\d", name)), key=len, reverse=True)

    def is_bare(entry: Mapping[str, Any]) -> bool:
        text: str = entry["text"]
        for reason in reversed(entry["reasons"]):
            text = text[: reason["start"]] + text[reason["end"] :]
        for name in numbered:
            text = text.replace(name, "")
        return any(map(str.isdigit, text))

    return [entry["text"] for entry in view["log"] if is_bare(entry)]


def the_game_can_be_imagined(setup: Setup, seed: int) -> None:
    """A side can look ahead without the others' secrets, and that leaves the real game alone."""
    player = erratic_novice(setup)

    def imagine_then_choose(seat: Seat[Board], decision: Decision) -> object:
        choice = player.choose(seat, decision)
        if not (number := sum(seat._umpire.answered.values())) % _IMAGINE_ONE_IN:
            try:
                seat.imagine(decision, choice, player, rounds=2, seed=number)
            except Exception as error:
                raise Nonconformance(
                    f"Play cannot go on from '{decision.kind}' in round {seat.board.round} without "
                    f"the other sides' secrets: {error!r}. The ruleset's `guess` can make some up."
                ) from error
        return choice

    imagining = evolve(player, otherwise=imagine_then_choose, looks_ahead=True)
    if played(setup, seed, imagining).digest() != played(setup, seed).digest():
        raise Nonconformance("Looking ahead changes the real game.")


def refusal(game: Game, decision: Decision, answer: object) -> str | None:
    try:
        game.decide(decision, answer)
    except IllegalDecision as error:
        return str(error)
    return None


def _meant(turn: Turn, option: object) -> bool:
    return not refusal(turn.game.clone(), turn.decision, option)


def _same(one: Game, other: Game) -> bool:
    return (one.digest(), one.pending, one._umpire.log) == (
        other.digest(),
        other.pending,
        other._umpire.log,
    )


def _is_json(data: object) -> bool:
    try:
        return bool(json.loads(json.dumps(data, allow_nan=False)) == data)
    except (TypeError, ValueError):
        return False


def _worked_out(working: Working, whole: bool) -> float:
    total = working.base
    stages = groupby(working.terms, lambda term: [term.operation in each for each in STAGES])
    for _, terms in stages:
        for term in terms:
            total = APPLY[term.operation](total, term.amount)
        total = round_down(total) if whole else total
    return total
