"""Running a game in the terminal, for `play`, `resume`, `replay` and `campaign play`."""

from collections.abc import Callable
from pathlib import Path

import orlop
from orlop import Setup
from orlop._base import slug
from orlop._game import Watcher
from orlop._players import HUMAN
from orlop_apps.cli.shared.files import GameFile
from orlop_apps.cli.shared.options import seating, usual_opponent
from orlop_apps.cli.shared.output import complain, notify, write_json
from orlop_apps.terminal.terminal_game import TerminalGame


def choose_seats(setup: Setup, players: str | None, seats: dict[str, str]) -> dict[str, str]:
    opponent = usual_opponent(setup)
    named_a_person = HUMAN in map(slug, seats.values())
    return seating(
        setup.opening.sides, players, seats, [opponent] if named_a_person else [HUMAN, opponent]
    )


def run_game(
    terminal: TerminalGame,
    start: Callable[[Watcher], orlop.Game],
    to_resume: str = "",
    saved: bool = False,
) -> orlop.Game:
    """Play a game out, or as far as its players care to. However it stops, it is saved.

    `saved` says that its file is there already, even if it cannot be started.
    """
    mending = ""
    try:
        game = start(terminal.watch)
        notify(game.notices)
        terminal.play(game)
    except orlop.RuleError:
        if to_resume.startswith("resume"):
            mending = " --rule MENDED.rules, or --without the rule's id"
        raise
    finally:
        if terminal.save() and terminal.game and not terminal.game.over:
            complain(f"\nSaved. To carry on: orlop {to_resume}{mending}")
        elif saved and mending:
            complain(f"To carry on: orlop {to_resume}{mending}")
    return game


def quoted(path: Path | None) -> str:
    return f'"{path}"' if " " in str(path) else str(path)


def saver(file: GameFile) -> Callable[[orlop.Game], None]:
    return lambda game: file.save(game.save)


def write_outcome(game: orlop.Game) -> None:
    result = game.result
    honours = {f"{name}_victor": side for name, side in result.honours.items()} if result else {}
    write_json(
        {
            "rules": game.rules,
            "seed": game.seed if result else None,
            "over": game.over,
            "rounds": game.round,
            "winner": result and result.winner,
            **honours,
            "score": game.score,
            "digest": game.digest(),
        }
    )
