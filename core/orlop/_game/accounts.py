"""Following a game between computer players, to say how it went as well as who won."""

from collections import Counter
from collections.abc import Callable, Collection
from itertools import pairwise
from typing import NamedTuple

from orlop._base import Option
from orlop._engine import Record, Snapshot, Umpire, added_choices, asked_by, entries_on_offer, run
from orlop._formats import Setup
from orlop._game.seating import Players, seated
from orlop._game.starting import play_mode
from orlop._model import Board, Decision, Question, Result, Unit
from orlop._rules import ComposedRulebook, Ruleset

TIMED_OUT = "round limit"
_ENDED_BY_A_RULE = "special condition"
_FINISHED = "finished"
_ENDINGS = {
    TIMED_OUT: "at the round limit",
    _ENDED_BY_A_RULE: "by a special rule",
    _FINISHED: "in the usual way",
}


class ChoiceName(NamedTuple):
    """A choice that a rule adds. See `AddedChoice`."""

    rule: str
    kind: str
    name: str = ""
    """Empty for a rule's question as a whole, which is taken if the answer is not no or none."""


class Account(NamedTuple):
    """How one game went. Nothing that a player only imagined is in it."""

    result: Result
    ending: str
    """A key of `endings_of` its ruleset."""
    approach: int
    """The rounds before the first action. It is 0 if the ruleset does not say what action is."""
    lull: int
    """The most rounds running without action, from the first action on."""
    fates: list[str]
    """What has become of each unit by the end."""
    fired: dict[str, int]
    """For each counted rule that did anything, in how many rounds."""
    offered: Counter[ChoiceName]
    taken: Counter[ChoiceName]


def endings_of(ruleset: Ruleset) -> dict[str, str]:
    """Each way in which a game can end, with the words that complete "Most games end ..."."""
    commentary = ruleset.commentary_in_use
    return {**_ENDINGS, **(commentary.endings if commentary else {})}


def choices_added(rules: ComposedRulebook) -> list[ChoiceName]:
    """The questions and the entries that the rules in force could put to a player."""
    own = rules.ruleset.questions
    questions = [
        ChoiceName(rule, kind)
        for rule, kinds in rules.questions_of.items()
        for kind in kinds
        if kind not in own
    ]
    entries = [
        ChoiceName(rule, table, str(entry))
        for table in set(rules.ruleset.offers.values())
        for entry, rule in rules.entry_added_by.get(table, {}).items()
    ]
    return sorted([*questions, *entries])


def account_of_game(setup: Setup, seed: int, players: Players) -> Account:
    """Play the game that `new_game` would, with a computer player on every side."""
    mode = play_mode(setup, seed, seated(setup, players, {}), record=False)
    mode.rules = setup.rulebook.derive(_announcing)
    record = Record({side: [] for side in setup.opening.sides})
    follower = _Follower(Umpire(Snapshot(setup.opening), record, mode))
    run(follower.umpire)
    return follower.account()


def _announcing(rules: ComposedRulebook) -> ComposedRulebook:
    """The same rules, under which no phase skips the events that are followed."""
    commentary = rules.ruleset.commentary_in_use
    events = (commentary.action, commentary.loss) if commentary else ()
    return rules.with_hooks({event: rules.hooks[event] for event in events})


class _Follower:
    """Listens on one board alone, so it hears nothing of the copies on which players think."""

    def __init__(self, umpire: Umpire) -> None:
        self.umpire = umpire
        self._board = board = umpire.board
        self._commentary = commentary = umpire.rules.ruleset.commentary_in_use
        self._rounds_of_action: set[int] = set()
        self._fates: list[str] = []
        self._offered: Counter[ChoiceName] = Counter()
        self._taken: Counter[ChoiceName] = Counter()
        if commentary:
            self._listen(commentary.action, lambda *_: self._rounds_of_action.add(board.round))
            self._listen(
                commentary.loss, lambda unit, *_: self._fates.append(commentary.fate(board, unit))
            )
        self._ask = board.ask
        vars(board)["ask"] = self._ask_and_count

    def account(self) -> Account:
        board, commentary = self._board, self._commentary
        assert board.result is not None
        fired = {rule: len(rounds) for rule, rounds in self.umpire.fired.items()}
        marks = [0, *sorted(self._rounds_of_action - {0}), board.round + 1]
        gaps = [later - earlier - 1 for earlier, later in pairwise(marks)]
        approach, *lulls = gaps if commentary else [0]
        return Account(
            board.result,
            self._ending(),
            approach,
            max(lulls, default=0),
            [commentary.fate(board, unit) for unit in board.units.values()] if commentary else [],
            fired,
            self._offered,
            self._taken,
        )

    def _ending(self) -> str:
        board, commentary = self._board, self._commentary
        if board.ending:
            return _ENDED_BY_A_RULE
        if self.umpire.rules.ruleset.finished(board):
            return commentary.ending(board, self._fates) if commentary else _FINISHED
        return TIMED_OUT if board.round >= board.round_limit else _ENDED_BY_A_RULE

    def _listen(self, event: str, note: Callable[..., None]) -> None:
        announce = self._board.hooks[event]

        def heard(board: Board, *given: object) -> None:
            if board is self._board:
                note(*given)
            announce(board, *given)

        self._board.hooks = {**self._board.hooks, event: heard}

    def _ask_and_count(
        self, question: Question, who: Unit | str, options: Collection[Option], default: Option
    ) -> Option:
        answer = self._ask(question, who, options, default)
        side, unit = (who, None) if isinstance(who, str) else (who.side, who.id)
        decision = Decision(side, unit, question.kind, options, default, question)
        if (rule := asked_by(self.umpire.rules, decision)) is not None:
            self._count_answers(rule, decision, answer)
        elif entries_on_offer(self.umpire.rules, question.kind):
            added = added_choices(self._board, decision)
            self._count([(ChoiceName(e.rule, e.kind, e.name), e.option) for e in added], answer)
        return answer

    def _count_answers(self, rule: str, decision: Decision, answer: Option) -> None:
        """Declining is no choice of its own, and nor is each unit that could be named."""
        board, choices = self._board, []
        for each in added_choices(board, decision):
            if each.option is not None and each.option is not False:
                choices.append((ChoiceName(rule, each.kind), each.option))
                if not (isinstance(each.option, str) and each.option in board.units):
                    choices.append((ChoiceName(rule, each.kind, each.name), each.option))
        self._count(choices, answer)

    def _count(self, choices: list[tuple[ChoiceName, Option]], answer: Option) -> None:
        self._offered.update({name for name, _ in choices})
        self._taken.update({name for name, option in choices if option == answer})
