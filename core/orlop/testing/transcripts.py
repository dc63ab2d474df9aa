"""A whole game as text, to keep in a golden file."""

from orlop._formats import Setup
from orlop._game import Game
from orlop.testing.walking import played, walk


def transcript(setup: Setup, seed: int) -> str:
    """A game between partly random novices: every decision that matters, and the whole log."""
    rules = ", ".join(sorted(rule.id for rule in setup.rulebook.in_force)) or "none"
    lines = [setup.title, f"Rules: {rules}"]
    told, heading = 0, None

    def write(round: int, phase: str, *texts: str) -> None:
        nonlocal heading
        if heading != (round, phase):
            heading = round, phase
            lines.append(f"\nRound {round}, {phase}")
        lines.extend(f"  {text}" for text in texts)

    def catch_up(game: Game) -> None:
        nonlocal told
        for entry in game._umpire.log[told:]:
            only = "" if entry.seen_by == game.sides else f" [to {', '.join(entry.seen_by)}]"
            write(
                entry.round, entry.phase, entry.text + only, *map("    {}".format, entry.workings)
            )
        told = len(game._umpire.log)

    for game, decision, choice in walk(setup, seed):
        catch_up(game)
        if not (decision.question.routine and choice == decision.default):
            chosen = decision.preview(
                game._umpire.board, decision.accept(game._umpire.board, choice)
            )
            write(game.round, game.phase, f"> {decision.side}: {decision.prompt} {chosen.label}")
    catch_up(game := played(setup, seed))
    return "\n".join([*lines, f"\n{game.result}\n"])
