"""Starting a game, carrying one on from a save, and playing one again."""

import os
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

from attrs import evolve

from orlop._base import InputError, RuleError
from orlop._engine import (
    PlayMode,
    Record,
    Snapshot,
    Umpire,
    View,
    from_the_start,
    take_step,
    trial_umpire,
    try_out,
    view_of,
)
from orlop._formats import File, Save, Setup, prepare, read_save, revised
from orlop._game.game import Game, Watcher
from orlop._game.seating import Players, seated, side_called
from orlop._model import ROUND_START, Dice, SuppliedRolls
from orlop._players import HUMAN, Player
from orlop._registry import Registry, installed
from orlop._rules import PartWatcher, blaming_rules


def new_game(
    scenario: File | Setup,
    *,
    rules: Iterable[File] = (),
    without: Iterable[str] = (),
    params: Mapping[str, object] | None = None,
    tables: File | Sequence[File] | None = None,
    seed: int | None = None,
    players: Players = HUMAN,
    dice: Dice | None = None,
    real_dice: bool = False,
    record: bool = True,
    watch: Watcher | None = None,
) -> Game:
    """Start a game from a bundled id, a scenario's file or text, or what `prepare` gave.

    Sides that `players` gives to the computer move at once. `dice` are rolled in place of the
    seed's. With `real_dice`, people's dice are decisions. `record=False` skips the log and the
    history, for speed when no person plays. `watch` is called with the game after each step.
    """
    if not isinstance(scenario, Setup):
        scenario = prepare(scenario, rules=rules, without=without, params=params, tables=tables)
    elif rules or without or params or tables:
        raise InputError("The rules of a prepared scenario are fixed. Pass them to prepare().")
    if seed is None:
        seed = int.from_bytes(os.urandom(6))
    if isinstance(seed, bool) or not hasattr(seed, "__index__"):
        raise InputError(f"The seed must be a whole number, not {seed!r}.")
    seats = seated(scenario, players, {})
    people = tuple(side for side in scenario.opening.sides if side not in seats)
    if people and not record:
        raise InputError("A game without a record needs a computer player on every side.")
    mode = play_mode(scenario, int(seed), seats, record)
    mode.real_dice = people if real_dice else ()
    mode.supplied_rolls = None if dice is None else SuppliedRolls(dice, {})
    return Game(scenario, mode, watch=watch)


def play_mode(setup: Setup, seed: int, seats: Mapping[str, Player], record: bool) -> PlayMode:
    return PlayMode(
        seed,
        seats,
        recorded=record or any(player.looks_ahead for player in seats.values()),
        logged=record,
        adviser=setup.adviser if record else None,
    )


def load(
    path: str | os.PathLike[str],
    *,
    players: Players | None = None,
    dice: Dice | None = None,
    watch: Watcher | None = None,
    registry: Registry | None = None,
    trace: bool = False,
    rules: Iterable[File] = (),
    without: Iterable[str] = (),
) -> Game:
    """Carry on from a save, with the same players unless others are given.

    `rules` and `without` change the rules from the start of the step that the game is at. A file
    takes the place of the rule with the same id. The change is logged, and is part of any replay.
    """

    def revise(save: Save, watcher: PartWatcher | None) -> Save:
        return revised(save, rules, without, watcher) if rules or without else save

    save = read_save(Path(path), registry or installed(), trace, revise)
    return resume(save, players, watch, dice)


def resume(
    save: Save,
    players: Players | None = None,
    watch: Watcher | None = None,
    dice: Dice | None = None,
) -> Game:
    if players is None or isinstance(players, Mapping):
        sides = save.setup.opening.sides
        given = {side_called(side, sides): by for side, by in (players or {}).items()}
        players = {**save.players, **given}
    if dice and save.supplied_rolls is None:
        raise InputError("This game began with its seed's dice, so it cannot change to others.")
    supplied_rolls = (
        None if save.supplied_rolls is None else SuppliedRolls(dice, save.supplied_rolls)
    )
    seats = seated(save.setup, players, {})
    standing = {side: orders for side, orders in save.standing.items() if side not in seats}
    mode = PlayMode(
        save.seed,
        seats,
        save.real_dice,
        supplied_rolls=supplied_rolls,
        standing=standing,
        adviser=save.setup.adviser,
    )
    return Game(save.setup, mode, save.snapshot, save.record, watch)


def replay(
    path: str | os.PathLike[str], *, watch: Watcher | None = None, registry: Registry | None = None
) -> Game:
    """Play a save's decisions again from the start. If one no longer fits, say which."""
    return play_again(read_save(Path(path), registry or installed()), watch)


def play_again(save: Save, watch: Watcher | None = None) -> Game:
    saved = resume(evolve(save, standing={}), HUMAN)
    mode = saved._umpire.mode
    record = Record(save.record.answers, corrections=save.record.corrections)
    opening = from_the_start(save.setup.opening, record, mode)
    game = Game(save.setup, mode, opening.snapshot, opening.record(), watch)
    if game._unfit_answers:
        side, answer = game._unfit_answers[0]
        raise RuleError(f"{answer.described(side)} no longer fits the rules.")
    if game.digest() != saved.digest():
        raise RuleError("The saved decisions no longer lead to the saved position.")
    return game


def umpire_after_set_up(setup: Setup) -> Umpire:
    """A game that does not count, with any free set-up made by the computer, before round 1."""
    umpire = trial_umpire(Snapshot(setup.opening), setup.adviser)
    with blaming_rules(umpire.rules):
        while umpire.board.result is None and umpire.board.phase != ROUND_START:
            take_step(umpire)
    return umpire


def opening_view(setup: Setup) -> View:
    """What all would see as the first round began, if the computer made any free set-up."""
    return view_of(try_out(Snapshot(setup.opening), setup.adviser, rounds=1), None, (), 0)
