"""A game in progress."""

import copy
import hashlib
import json
import os
from collections.abc import Callable, Iterable, Mapping
from operator import attrgetter
from pathlib import Path
from typing import cast

from attrs import evolve

from orlop._base import IllegalDecision, InputError, JsonObject, Option, listing, refusing
from orlop._engine import (
    Correction,
    Event,
    Firing,
    PlayMode,
    Record,
    Snapshot,
    StandingOrder,
    Umpire,
    View,
    answer_in_place,
    checked_orders,
    guide_for,
    run,
    view_of,
)
from orlop._formats import Setup, dump_game, write_stored_data
from orlop._game.correcting import corrected_umpire, drop_unfit_answers
from orlop._game.events import listening_for, tell_listeners
from orlop._game.notices import about_standing_orders
from orlop._game.order_sheets import fill_in
from orlop._game.seating import Players, seated, side_called
from orlop._game.undoing import umpire_before_decision
from orlop._model import Answer, Decision, Result, copy_decision, is_listed, json_ready, to_json
from orlop._players import HUMAN, Player
from orlop._rules import blaming_rules

Watcher = Callable[["Game"], None]

_identity = attrgetter("side", "unit", "kind", "number", "prompt", "default")
"""What tells decisions apart. The options are left out, as a caller may have shuffled them."""


class Game:
    """A game, run as far as it can go without a person's decision.

    Make one with `new_game` or `load`. It holds every side's secrets, so give players `view`.
    """

    def __init__(
        self,
        setup: Setup,
        mode: PlayMode,
        snapshot: Snapshot | None = None,
        record: Record | None = None,
        watch: Watcher | None = None,
    ) -> None:
        self._setup = setup
        self._watch = watch
        self._listeners: tuple[tuple[str, Callable[[Event], object]], ...] = ()
        self._umpire: Umpire
        self._pending: list[Decision]
        record = record or Record({side: [] for side in setup.opening.sides})
        self._play(Umpire(snapshot or Snapshot(setup.opening), record, mode))
        self._unfit_answers = self._umpire.unfit_answers

    def __copy__(self) -> "Game":
        self._umpire.shared = True
        twin = object.__new__(type(self))
        vars(twin).update(vars(self))
        return twin

    def __repr__(self) -> str:
        state = "over" if self.over else f"{self.phase} phase"
        return f"<Game {self.title!r}: round {self.round}, {state}>"

    def _repr_svg_(self) -> str:
        return self.view().svg()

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
        """For each side, a computer player's id or `human`."""
        seats = self._umpire.mode.players
        return {side: seats[side].id if side in seats else HUMAN for side in self.sides}

    @property
    def seed(self) -> int:
        return self._umpire.mode.seed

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
        result = self._umpire.board.result
        return result and Result(
            result.winner, result.rounds, {**result.score}, {**result.honours}, {**result.losses}
        )

    @property
    def over(self) -> bool:
        return self._umpire.board.result is not None

    @property
    def pending(self) -> list[Decision]:
        """The decisions that the game is waiting for: at most one for each side."""
        return list(map(copy_decision, self._pending))

    @property
    def notices(self) -> list[str]:
        """What was done on the players' behalf, and what is amiss with any standing orders."""
        orders = [notice for side in self.sides for notice in self._order_notices(side)]
        return [*self.notices_for(None), *orders]

    def notices_for(self, side: str | None) -> list[str]:
        """The `notices` that a side may read, or with None those that all may."""
        side = side and side_called(side, self.sides)
        asked_again = [
            f"{answer.described(whose)} no longer fits the rules, so it is asked again."
            for whose, answer in self._unfit_answers
        ]
        supplied_rolls = self._umpire.mode.supplied_rolls
        without_dice = ["It began with dice of your own. Without them, the seed's are rolled."]
        return [
            *self._setup.notices,
            *asked_again,
            *(without_dice if supplied_rolls and not supplied_rolls.source else ()),
            *(self._order_notices(side) if side else ()),
        ]

    @property
    def firings(self) -> list[Firing]:
        """With `trace`, what each rule did in the latest step. It respects no secrets."""
        return list(dict.fromkeys(self._umpire.firings))

    def decide(self, decision: Decision, option: object) -> None:
        """Answer a pending decision, and play on to the next."""
        current, umpire = self._awaited(decision), self._umpire
        if not is_listed(option, current.options):
            with blaming_rules(umpire.rules):
                option = current.accept(umpire.board, option)
        answer = Answer(umpire.board.round, current.unit, current.kind, json_ready(option))
        side = current.side
        # A watcher may have paused a computer player, which needs the whole step to go on.
        if not self._watch and (awaited := answer_in_place(umpire, self._pending, side, answer)):
            self._pending = awaited
        else:
            self._answer(side, [*umpire.answers[side], answer])
            umpire.discard()

    def suggest(self, decision: Decision) -> Option:
        """What the ruleset's captain would answer to a pending decision."""
        sheet = fill_in(self._umpire, self._awaited(decision).side, {}, until=lambda key: True)
        return sheet.lines[0].choice

    def set_standing_orders(self, side: str, orders: Iterable[StandingOrder]) -> None:
        """Have these answer for a side from now on, in place of any that it had. The first wins."""
        side = self._persons_side(side)
        self._answer(side, self._recorded().answers[side], orders)

    def undo(self, side: str, *, to: int | None = None, agreed: bool = False) -> None:
        """Take back a side's last decision, or all back `to` the one with that `number`.

        One that has led to a roll, a reveal or another side's decision stands, unless every side
        has `agreed`.
        """
        side = self._persons_side(side)
        earlier = umpire_before_decision(self._setup, self._recorded(), side, to, agreed)
        self._carry_on(earlier, notify=False)

    def correct(self, unit: str | None, field: str, value: object) -> None:
        """As an umpire, change a unit or else the game itself, from the start of this step.

        The value is written as in a scenario. The change is logged, and is part of any replay.
        """
        self.correct_all(unit, {field: value})

    def correct_all(self, unit: str | None, values: Mapping[str, object]) -> list[Answer]:
        """Correct several fields as `correct` does: all of them, or else none.

        It gives the dice and orders that people had given in this step, and that no longer fit.
        """
        umpire = self._recorded()
        if self.over:
            raise InputError("The game is over, so there is nothing to correct.")
        texts = {
            field: value if isinstance(value, str) else json.dumps(value, default=str)
            for field, value in values.items()
        }
        corrections = [Correction(umpire.snapshot.step, unit, *each) for each in texts.items()]
        changes = listing(f"{field.replace('_', ' ')} at {text}" for field, text in texts.items())
        # A ruleset never expects a position that its own rules could not reach.
        with refusing(f"The game cannot go on with {changes}."):
            corrected = corrected_umpire(umpire, corrections, self._setup.adviser)
            dropped = drop_unfit_answers(corrected, umpire)
            self._carry_on(corrected, notify=False)
        people = (side for side in dropped if side not in umpire.mode.players)
        return [answer for side in people for answer in dropped[side] if not answer.standing]

    def seat(self, players: Players) -> None:
        """Change who plays some sides, or all of them, and play on."""
        umpire = self._recorded()
        seats = seated(self._setup, players, cast(Mapping[str, Player], umpire.mode.players))
        standing = {side: each for side, each in umpire.mode.standing.items() if side not in seats}
        mode = evolve(umpire.mode, players=seats, standing=standing)
        self._carry_on(Umpire(umpire.snapshot, umpire.record(), mode))

    def subscribe(self, event: str, listener: Callable[[Event], object]) -> Callable[[], None]:
        """Have a function called once for each of these events from now on, until it is cancelled.

        The name is from the ruleset's vocabulary. Call the result to cancel.
        """
        umpire, subscription = self._recorded(), (event, listener)
        rules = listening_for(event, umpire.rules)
        mode = evolve(umpire.mode, rules=rules)
        self._carry_on(Umpire(umpire.snapshot, umpire.record(), mode), notify=False)
        self._listeners += (subscription,)

        def cancel() -> None:
            self._listeners = tuple(each for each in self._listeners if each is not subscription)

        return cancel

    def view(self, side: str | None = None, *, since: int = 0) -> View:
        """What a side may know, JSON-ready. With no side, what every side knows.

        `since` leaves out that many entries from the start of the log.
        """
        if side is not None:
            side = side_called(side, self.sides)
        decisions = [decision for decision in self._pending if decision.side == side]
        return view_of(self._umpire, side, decisions, since)

    def guide(self, side: str | None = None) -> JsonObject:
        """The rules in force in plain words, how a side wins, and why the game ended if it has."""
        return guide_for(self._umpire, side and side_called(side, self.sides))

    def clone(self) -> "Game":
        """An independent game in the same position, with the same dice to come."""
        # Neither will change an umpire that is shared, so the two can use it until they move.
        twin = copy.copy(self)
        twin._watch, twin._listeners = None, ()
        if not self._pending and not self.over:
            umpire = self._umpire
            twin._play(Umpire(umpire.snapshot, umpire.record(), umpire.mode))
        return twin

    def digest(self) -> str:
        """A fingerprint. Equal games have equal digests, in any process."""
        umpire = self._umpire
        position = {
            "seed": self.seed,
            "settings": self._setup.rulebook.settings,
            "board": to_json(umpire.board),
            "order": list(umpire.board.units),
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
        write_stored_data(Path(path), dump_game(self._setup, self._recorded()))

    def _order_notices(self, side: str) -> list[str]:
        return about_standing_orders(self._umpire, side, self._pending)

    def _awaited(self, decision: Decision) -> Decision:
        identity = isinstance(decision, Decision) and _identity(decision)
        for each in self._pending:
            if _identity(each) == identity:
                return each
        raise IllegalDecision("The game is not waiting for that decision.")

    def _persons_side(self, side: str) -> str:
        side = side_called(side, self.sides)
        if self.players[side] != HUMAN:
            raise IllegalDecision(f"The computer plays {side}.")
        return side

    def _answer(
        self, side: str, answers: list[Answer], standing: Iterable[StandingOrder] | None = None
    ) -> None:
        """Play on with these as all a side's answers, and perhaps with new standing orders."""
        umpire, record, mode = self._umpire, self._umpire.record(), self._umpire.mode
        record.answers[side] = answers
        if standing is not None:
            own = [id for id, unit in umpire.board.units.items() if unit.side == side]
            own += filter(None, (each.unit for each in mode.standing.get(side, ())))
            mode = evolve(mode, standing={**mode.standing, side: checked_orders(standing, own)})
        self._carry_on(Umpire(umpire.snapshot, record, mode))

    def _recorded(self) -> Umpire:
        if not self._umpire.mode.logged:
            raise InputError(
                "This game was played without a record, so it cannot be saved or changed."
            )
        return self._umpire

    def _carry_on(self, umpire: Umpire, notify: bool = True) -> None:
        """Play on with a new umpire. If that fails, the game is left as it was."""
        before = self._umpire, self._pending
        try:
            self._play(umpire)
        except BaseException:
            self._umpire, self._pending = before
            raise
        if notify and self._listeners:
            # The new umpire began by running the unfinished step again.
            told = sum(event.step == before[0].snapshot.step for event in before[0].events)
            tell_listeners(self._listeners, umpire.events[told:])

    def _play(self, umpire: Umpire) -> None:
        self._umpire, self._pending = umpire, []
        watch = self._watch
        self._pending = run(umpire, watch and (lambda: watch(self)))
