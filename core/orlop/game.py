"""A game in progress."""

import copy
import hashlib
import json
import os
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from typing import Any

from attrs import evolve

from orlop import saves, views
from orlop.board import Result
from orlop.decisions import Answer, Decision, label
from orlop.errors import IllegalDecision, InputError, RuleError, suggest
from orlop.limits import blaming_rules
from orlop.plain_data import outward, to_json
from orlop.players import HUMAN, Player
from orlop.registry import Registry, installed
from orlop.rounds import take_step
from orlop.scenario import Setup, prepare
from orlop.spelling import spelt
from orlop.tracing import Firing
from orlop.umpire import Record, Snapshot, Table, Umpire, Waiting

Players = str | Player | Mapping[str, str | Player]
Watcher = Callable[["Game"], None]


class Game:
    """A game, run as far as it can go without a person's decision.

    Make one with `new_game` or `load`. It holds every side's secrets, so give players `view`.
    """

    def __init__(
        self,
        setup: Setup,
        table: Table,
        snapshot: Snapshot | None = None,
        record: Record | None = None,
        watch: Watcher | None = None,
    ) -> None:
        self._setup = setup
        self._watch = watch
        self._umpire: Umpire
        self._pending: list[Decision] = []
        record = record or Record({side: [] for side in setup.opening.sides})
        self._play(Umpire(snapshot or Snapshot(setup.opening), record, table))
        self._misfits = self._umpire.misfits

    def __repr__(self) -> str:
        state = "over" if self.over else f"{self.phase} phase"
        return f"<Game {self.title!r}: round {self.round}, {state}>"

    @property
    def title(self) -> str:
        return self._setup.title

    @property
    def sides(self) -> tuple[str, ...]:
        return self._umpire.board.sides

    @property
    def rules(self) -> list[str]:
        """The ids of the rules in force."""
        return sorted(rule.id for rule in self._setup.rulebook.in_force)

    @property
    def players(self) -> dict[str, str]:
        seated = self._umpire.table.players
        return {side: seated[side].id if side in seated else HUMAN for side in self.sides}

    @property
    def seed(self) -> int:
        return self._umpire.table.seed

    @property
    def round(self) -> int:
        return self._umpire.board.round

    @property
    def phase(self) -> str:
        return self._umpire.board.phase

    @property
    def score(self) -> dict[str, float]:
        return dict(self._umpire.board.score)

    @property
    def result(self) -> Result | None:
        return self._umpire.board.result

    @property
    def over(self) -> bool:
        return self.result is not None

    @property
    def pending(self) -> list[Decision]:
        """The decisions that the game is waiting for: at most one for each side."""
        return list(self._pending)

    @property
    def notices(self) -> list[str]:
        """What was done on the players' behalf when the game was made or loaded."""
        asked_again = [
            f"{_described(side, answer)} no longer fits the rules, so it is asked again."
            for side, answer in self._misfits
        ]
        return [*self._setup.notices, *asked_again]

    @property
    def firings(self) -> list[Firing]:
        """With `trace`, what each rule did in the latest step. It respects no secrets."""
        return list(dict.fromkeys(self._umpire.firings))

    def decide(self, decision: Decision, option: Any) -> None:
        """Answer a pending decision, and play on to the next."""
        current = next((each for each in self._pending if each == decision), None)
        if current is None:
            raise IllegalDecision("The game is not waiting for that decision.")
        umpire = self._umpire
        with blaming_rules(umpire.board):
            choice = outward(current.accept(umpire.board, option))
        record = umpire.record()
        answer = Answer(self.round, current.unit, current.kind, choice)
        record.answers[current.side] = [*record.answers[current.side], answer]
        self._try(Umpire(umpire.snapshot, record, umpire.table))

    def seat(self, players: Players) -> None:
        """Change who plays some sides, or all of them, and play on."""
        umpire = self._umpire
        seated = _seated(self._setup, players, umpire.table.players)
        if not umpire.table.recorded:
            raise InputError("This game was played without a record, and is over.")
        self._try(Umpire(umpire.snapshot, umpire.record(), evolve(umpire.table, players=seated)))

    def view(self, side: str | None = None, *, since: int = 0) -> dict[str, Any]:
        """What a side may know, JSON-ready. With no side, what every side knows.

        `since` leaves out that many entries from the start of the log.
        """
        if side is not None:
            side = _side(side, self.sides)
        decisions = [decision for decision in self._pending if decision.side == side]
        return views.view(self._setup, self._umpire, side, decisions, since)

    def clone(self) -> "Game":
        """An independent game in the same position, with the same dice to come."""
        # Play never changes an umpire that has stopped, so the two can share it until they move.
        twin = copy.copy(self)
        twin._watch = None
        if not self._pending and not self.over:
            umpire = self._umpire
            twin._play(Umpire(umpire.snapshot, umpire.record(), umpire.table))
        return twin

    def digest(self) -> str:
        """A fingerprint. Equal games have equal digests, in any process."""
        umpire = self._umpire
        position = {
            "seed": self.seed,
            "settings": self._setup.rulebook.settings,
            "board": to_json(umpire.board),
            "secrets": umpire.secrets,
            "drawn": umpire.streams.drawn,
            "answers": {
                side: to_json(answers[umpire.snapshot.answered.get(side, 0) :])
                for side, answers in umpire.answers.items()
                if not self.over
            },
        }
        return hashlib.sha256(json.dumps(position, sort_keys=True).encode()).hexdigest()

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write a file that holds all that is needed to carry on, secrets included."""
        saves.write_json(Path(path), saves.dump(self._setup, self._umpire))

    def _try(self, umpire: Umpire) -> None:
        before = self._umpire, self._pending
        try:
            self._play(umpire)
        except BaseException:
            self._umpire, self._pending = before
            raise

    def _play(self, umpire: Umpire) -> None:
        self._umpire, self._pending = umpire, []
        board, watch = umpire.board, self._watch
        may_stop = watch is not None or len(umpire.seats) < len(board.sides)
        try:
            with blaming_rules(board):
                while board.result is None:
                    take_step(board)
                    if may_stop or (board.result and umpire.table.recorded):
                        umpire.take_snapshot()
                    if watch:
                        watch(self)
                    if umpire.firings:
                        umpire.firings.clear()
        except Waiting as waiting:
            self._pending = waiting.decisions


def new_game(
    scenario: str | os.PathLike[str] | Setup,
    *,
    rules: Iterable[str | os.PathLike[str]] = (),
    without: Iterable[str] = (),
    params: Mapping[str, object] | None = None,
    tables: str | os.PathLike[str] | None = None,
    seed: int | None = None,
    players: Players = HUMAN,
    real_dice: bool = False,
    record: bool = True,
    watch: Watcher | None = None,
) -> Game:
    """Start a game from a bundled id, a scenario file, or what `prepare` gave.

    Sides that `players` gives to the computer move at once. With `real_dice`, people's dice are
    decisions. `record=False` skips the log and the history, for speed when no person plays.
    `watch` is called with the game after each step.
    """
    if not isinstance(scenario, Setup):
        scenario = prepare(scenario, rules=rules, without=without, params=params, tables=tables)
    elif rules or without or params or tables:
        raise InputError("The rules of a prepared scenario are fixed. Pass them to prepare().")
    if seed is None:
        seed = int.from_bytes(os.urandom(6))
    if type(seed) is not int:
        raise InputError(f"The seed must be a whole number, not {seed!r}.")
    seated = _seated(scenario, players, {})
    people = tuple(side for side in scenario.opening.sides if side not in seated)
    if people and not record:
        raise InputError("A game without a record needs a computer player on every side.")
    return Game(scenario, Table(seed, seated, people if real_dice else (), record), watch=watch)


def load(
    path: str | os.PathLike[str],
    *,
    players: Players | None = None,
    watch: Watcher | None = None,
    registry: Registry | None = None,
    trace: bool = False,
) -> Game:
    """Carry on from a save, with the same players unless others are given."""
    return resume(saves.read(Path(path), registry or installed(), trace), players, watch)


def resume(save: saves.Save, players: Players | None, watch: Watcher | None) -> Game:
    if players is None or isinstance(players, Mapping):
        sides = save.setup.opening.sides
        players = {
            **save.players,
            **{_side(side, sides): by for side, by in (players or {}).items()},
        }
    table = Table(save.seed, _seated(save.setup, players, {}), save.real_dice)
    return Game(save.setup, table, save.snapshot, save.record, watch)


def replay(
    path: str | os.PathLike[str], *, watch: Watcher | None = None, registry: Registry | None = None
) -> Game:
    """Play a save's decisions again from the start. If one no longer fits, say which."""
    save = saves.read(Path(path), registry or installed())
    table = Table(save.seed, {}, save.real_dice)
    game = Game(save.setup, table, record=Record(save.record.answers), watch=watch)
    if game._misfits:
        raise RuleError(f"{_described(*game._misfits[0])} no longer fits the rules.")
    if game.digest() != Game(save.setup, table, save.snapshot, save.record).digest():
        raise RuleError("The saved decisions no longer lead to the saved position.")
    return game


def _seated(setup: Setup, players: Players, seated: Mapping[str, Player]) -> dict[str, Player]:
    sides = setup.opening.sides
    wanted = players if isinstance(players, Mapping) else dict.fromkeys(sides, players)
    seats: dict[str, Player | None] = dict(seated)
    for side, player in wanted.items():
        if isinstance(player, str):
            seats[_side(side, sides)] = setup.registry.player(setup.rulebook.ruleset, player)
        elif isinstance(player, Player):
            seats[_side(side, sides)] = player
        else:
            raise InputError("Give one player, or a mapping from sides to players.")
    return {side: player for side, player in seats.items() if player}


def _side(name: str, sides: tuple[str, ...]) -> str:
    if side := name if name in sides else spelt(name, sides):
        return side
    raise InputError(f"There is no side called '{name}'.{suggest(name, sides)}")


def _described(side: str, answer: Answer) -> str:
    return (
        f"The choice of {label(answer.choice)} for '{answer.kind}' by {answer.unit or side} "
        f"in round {answer.round}"
    )
