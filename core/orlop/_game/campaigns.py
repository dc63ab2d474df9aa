"""A series of battles fought by the same forces, kept in one file.

Rules decide what happens between battles, at the end of each. This module only carries the result
over: the units that go on (the ruleset's `muster`) and the rules' campaign state become keys of the
next battle's scenario.
"""

import json
import os
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from attrs import Factory, asdict, define, evolve, frozen

from orlop._base import (
    FIRST_EDITION,
    InputError,
    JsonObject,
    OrlopError,
    RuleValue,
    Scalar,
    Source,
    parse_document,
    refusing,
)
from orlop._engine import PlayMode, Record, Snapshot, Umpire
from orlop._formats import (
    BadValue,
    Migrations,
    Setup,
    assemble,
    blaming_file,
    check_data,
    check_name,
    dump_game,
    dump_rules,
    migrated,
    read_heading,
    read_stored_text,
    restore_rules,
    restore_save,
    scenario_text,
    stored_data_in,
    stored_type_of,
    write_stored_data,
)
from orlop._game.game import Game, Watcher
from orlop._game.seating import Players
from orlop._game.starting import new_game, resume
from orlop._model import Board, json_ready
from orlop._registry import Brief, Registry, installed
from orlop._rules import GAME, Request, Ruleset, StateOwner, select

CAMPAIGN_RULE = "campaign"
"""The rule that a ruleset needs, to be played as a campaign."""

CAMPAIGN_FORMAT = "orlop-campaign"
CAMPAIGN_MIGRATIONS: Migrations = ()

_CLOSING_RULE = """\
rule end-of-the-campaign:
    title "The end of the campaign"
    about "The campaign is over, so there is no fighting."
    for {ruleset}
    on game_start:
        for side in sides where "{{side}}" == {winner} or {drawn}:
            win(side)
        end_game()
"""
_IDLE_PHASE = """\
    replace phase {phase}:
        do nothing
"""


@frozen
class _Battle:
    """An entry of a campaign's history."""

    title: str
    winner: str | None
    rounds: int
    score: dict[str, float]
    honours: dict[str, str | None]
    losses: dict[str, int]


@contextmanager
def _blaming(key: str) -> Iterator[None]:
    try:
        with refusing("The next battle cannot be made from this."):
            yield
    except OrlopError as error:
        raise BadValue(("campaign", key), error.message) from None


def muster_of(ruleset: Ruleset) -> Callable[[Board], Iterable[JsonObject]]:
    """How a ruleset lists the forces that go on to the next battle."""
    if ruleset.muster is None:
        raise InputError(f"{ruleset.title} cannot be played as a campaign.")
    return ruleset.muster


@define(kw_only=True)
class Campaign:
    ruleset: str
    seed: int
    players: dict[str, str]
    rules: JsonObject
    """The rules that stay on, with their text, as a save holds them."""
    without: list[str]
    params: dict[str, RuleValue]
    forces: list[JsonObject] = Factory(list)
    kept: JsonObject = Factory(dict)
    """Rules' campaign state on the game."""
    history: list[JsonObject] = Factory(list)
    over: bool = False
    winner: str | None = None
    battle: JsonObject | None = None
    """The save of the battle that is under way."""
    last_battle: JsonObject | None = None
    """The save of the battle that ended it. Orlop 0.1 did not keep this."""
    edition: int = FIRST_EDITION
    """The edition of Orlop that it began in, which all its battles keep."""

    @classmethod
    def begin(cls, setup: Setup, players: dict[str, str], seed: int | None) -> "Campaign":
        """A campaign whose first battle is this one. Its special rules end with it."""
        rulebook = setup.rulebook
        muster = muster_of(rulebook.ruleset)
        lasting = [rule for rule in rulebook.in_force if not (rule.source and rule.source.suffix)]
        owners = [rulebook.ruleset.id, *(rule.id for rule in lasting)]
        campaign = cls(
            ruleset=rulebook.ruleset.id,
            seed=int.from_bytes(os.urandom(5)) if seed is None else seed,
            players=players,
            edition=rulebook.edition,
            rules=dump_rules(lasting, rulebook.figures),
            without=list(rulebook.switched_off),
            params={
                f"{id}.{name}": value
                for id in owners
                for name, value in rulebook.settings[id].items()
            },
        )
        # Some rules object to a scenario only as a game starts, and others add to its forces.
        opening = new_game(setup)._umpire.board
        mustered = {entry["side"] for entry in muster(opening)}
        if lacking := [side for side in opening.sides if side not in mustered]:
            raise InputError(
                f"The side '{lacking[0]}' has nothing that could go on to another battle.",
                opening.plan.origin.node.where,
            )
        if setup.registry.generator(rulebook.ruleset):
            # If it cannot make a battle for these forces, that is best learnt before one is fought.
            brief = Brief(setup.registry, campaign.seed, forces=list(muster(opening)))
            setup.registry.generate(rulebook.ruleset, brief)
        for player in players.values():
            setup.registry.player(rulebook.ruleset, player)
        campaign.battle = campaign._opening_save(setup)
        return campaign

    @classmethod
    def read(cls, path: Path) -> "Campaign":
        return cls.from_text(read_stored_text(path), str(path))

    @classmethod
    def from_text(cls, text: str, name: str, registry: Registry | None = None) -> "Campaign":
        with stored_data_in(text, name, CAMPAIGN_FORMAT, "a campaign", CAMPAIGN_MIGRATIONS) as data:
            campaign = cls._checked(data)
            if "checksum" not in data and not campaign.over:
                campaign._check_edits(registry or installed(), name)
            return campaign

    @classmethod
    def restore(cls, data: JsonObject, name: str) -> "Campaign":
        """From what `dump` gave, in this release or an earlier."""
        with blaming_file(name):
            return cls._checked(migrated(data, data["version"], CAMPAIGN_MIGRATIONS, name))

    @classmethod
    def _checked(cls, data: JsonObject) -> "Campaign":
        check_data(data["campaign"], cls, ("campaign",))
        campaign = cls(**data["campaign"])
        check_data(campaign.history, list[_Battle], ("campaign", "history"))
        for place, entry in enumerate(campaign.forces):
            for key in ("id", "side"):
                check_data(entry.get(key), str, ("campaign", "forces", place, key))
        return campaign

    def _check_edits(self, registry: Registry, name: str) -> None:
        """Refuse now what would stop the next battle, at the key that is to blame."""
        with _blaming("ruleset"):
            ruleset = registry.ruleset(self.ruleset)
        with _blaming("players"):
            for player in self.players.values():
                registry.player(ruleset, player)
        with _blaming("rules"):
            library, rules = restore_rules(self.rules, registry, ruleset, self.edition)
        with _blaming("params"):
            select(library, [Request.of([rule.id for rule in rules], (), self.params)])
        slots = {slot.name: slot for rule in rules for slot in rule.slots if slot.kept}
        for key, value in self.kept.items():
            check_name(key, "campaign state", slots, ("campaign", "kept", key))
            check_data(value, stored_type_of(slots[key].kind), ("campaign", "kept", key))
        if self.battle:
            with _blaming("battle"):
                restore_save(self.battle, registry, name)
            return
        if len({entry["side"] for entry in self.forces}) < len(self.players):
            raise BadValue(("campaign", "forces"), "Each side needs a force.")
        try:
            with _blaming("kept"):
                self._next_battle(registry)
        except BadValue:
            with _blaming("forces"):  # If it fails without the state too, the state is not why.
                evolve(self, kept={})._next_battle(registry)
            raise

    def write(self, path: Path) -> None:
        write_stored_data(path, self.dump())

    def dump(self) -> JsonObject:
        version = len(CAMPAIGN_MIGRATIONS) + 1
        return {
            "format": CAMPAIGN_FORMAT,
            "version": version,
            "campaign": asdict(self, recurse=False),
        }

    def take_up_battle(
        self,
        registry: Registry,
        name: object,
        players: Players | None = None,
        watch: Watcher | None = None,
    ) -> Game:
        """The battle under way or the next, or the last if it is over. `name` is for errors."""
        with blaming_file(str(name)):
            if self.over:
                save = self.last_battle or self._stand_in_for_last_battle(registry)
            else:
                save = self.battle = self.battle or self._opening_save(self._next_battle(registry))
        return resume(restore_save(save, registry, str(name)), players or self.players, watch)

    def record(self, game: Game) -> None:
        """Note where the battle stands. If it is over, carry the forces on."""
        if self.battle is None:
            return  # It is over, and has been recorded.
        self.players = game.players
        if game.result is None:
            self.battle = dump_game(game._setup, game._umpire)
            return
        board, rulebook = game._umpire.board, game._setup.rulebook
        muster = muster_of(rulebook.ruleset)

        def kept(scope: str, owner: StateOwner) -> JsonObject:
            slots = [slot for slot in rulebook.slots.values() if slot.kept and slot.scope == scope]
            values = [(slot, json_ready(slot.get(board, owner))) for slot in slots]
            return {s.name: value for s, value in values if value != json_ready(s.start(rulebook))}

        unit = rulebook.vocabulary.unit.name
        self.forces = [entry | kept(unit, board.units[entry["id"]]) for entry in muster(board)]
        self.kept = kept(GAME, board)
        self.history.append({"title": game.title, **asdict(game.result)})
        self.over, self.winner = not board.in_campaign, board.campaign_winner
        self.battle = None
        self.last_battle = dump_game(game._setup, game._umpire) if self.over else None

    def _stand_in_for_last_battle(self, registry: Registry) -> JsonObject:
        """A battle that is over as it starts, and is won by the campaign's winner."""
        rule = _CLOSING_RULE.format(
            ruleset=self.ruleset,
            winner=json.dumps(self.winner or ""),
            drawn=json.dumps(self.winner is None),
        )
        idle = (_IDLE_PHASE.format(phase=each) for each in registry.ruleset(self.ruleset).phases)
        setup = self._next_battle(
            registry,
            title="The end of the campaign",
            about="Its file does not hold the last battle, so this map stands in for it.",
            special_rules=rule + "".join(idle),
        )
        return self._opening_save(setup)

    def _opening_save(self, setup: Setup) -> JsonObject:
        """A battle's save from before its first step, so that any players can take it up."""
        setup.opening.in_campaign = not self.over
        record = Record({side: [] for side in setup.opening.sides})
        return dump_game(
            setup, Umpire(Snapshot(setup.opening), record, PlayMode(self._battle_seed, {}))
        )

    @property
    def _battle_seed(self) -> int:
        return self.seed * 10_000 + len(self.history)

    def _next_battle(self, registry: Registry, **keys: str) -> Setup:
        ruleset = registry.ruleset(self.ruleset)
        brief = Brief(
            registry,
            self._battle_seed,
            forces=self.forces,
            kept=self.kept,
            sides=list(self.players),
        )
        scenario = registry.generate(ruleset, brief)
        text = scenario_text(scenario | self.kept | keys)
        source = Source(f"battle-{len(self.history) + 1}.yaml", text)
        document = parse_document(source)
        library, rules = restore_rules(self.rules, registry, ruleset, self.edition)
        ids = [rule.id for rule in rules]
        # A rule that was replaced in the first battle may be in no library now.
        without = [id for id in self.without if id in library.known]
        own = read_heading(registry, document)[1].request(library)
        # A setting with a location is ignored, not refused, if this battle switches its rule off.
        params = [
            (Scalar(name, document.where), Scalar(str(value)))
            for name, value in self.params.items()
        ]
        requests = [
            Request.of(ids, (), {}),
            own,
            Request(without=[Scalar(id) for id in without], params=params),
        ]
        return assemble(registry, source, document, library, select(library, requests))
