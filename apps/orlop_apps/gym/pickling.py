"""Packing setups, players and games as plain data, since `pickle` cannot take compiled rules."""

import json
from collections.abc import Mapping
from contextlib import suppress

from orlop import Game, InputError, Player, Setup
from orlop._formats import dump_setup, restore_play, restore_setup
from orlop._game import GameInternals, resume
from orlop._players import unfitted
from orlop._registry import installed

PackedPlayers = dict[str, str | Player]
PackedGame = tuple[str, PackedPlayers]


def pack_setup(setup: Setup) -> str:
    return json.dumps(dump_setup(setup))


def unpack_setup(text: str) -> Setup:
    return restore_setup(json.loads(text), installed())


def pack_players(setup: Setup, players: Mapping[str, Player]) -> PackedPlayers:
    """An installed player goes by its id. Any other is left for `pickle`."""

    def packed(player: Player) -> str | Player:
        with suppress(InputError):
            known = setup.registry.player(setup.rulebook.ruleset, player.id)
            # Each `search:N` is made afresh, so it is known by its id and its description.
            if known is player or (known and ":" in known.id and known.about == player.about):
                return player.id
        return player

    return {side: packed(unfitted(player)) for side, player in players.items()}


def pack_game(game: Game) -> PackedGame:
    internals = GameInternals(game)
    return json.dumps(internals.dump()), pack_players(internals.setup, internals.computer_players)


def unpack_game(setup: Setup, packed: PackedGame) -> Game:
    text, players = packed
    return resume(restore_play(json.loads(text), setup, "the environment"), players)
