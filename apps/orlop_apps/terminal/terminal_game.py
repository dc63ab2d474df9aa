"""People playing a game at one keyboard, or watching one."""

import sys
import time
from collections.abc import Callable
from typing import Any

from rich.console import Console
from rich.text import Text

from orlop import Decision, Game, IllegalDecision, Source
from orlop._base import Location
from orlop._model import ROUND_START
from orlop._players import HUMAN
from orlop_apps.terminal.cards import draw_card
from orlop_apps.terminal.guide import draw_guide
from orlop_apps.terminal.legend import Legend
from orlop_apps.terminal.maps import draw_inset
from orlop_apps.terminal.menu import Menu
from orlop_apps.terminal.screen import Screen, View

_HELP = """\
Type an option's number or name, or press Enter for the one in brackets. Also:
  rest    take the default for the rest of these, this phase
  always  take the default for these from now on ('ask' undoes it)
  more    list every option      map    show the map again
  cards   show every card        log    show the whole log
  rules   list the rules         guide  read the rules in full
  why     explain the latest numbers in the log
  quit    save and leave (so does Ctrl-C)"""


class _Quit(Exception):
    """The player has left the game before its end."""

    pass


class TerminalGame:
    """Shows a game as it is played, asks people for their decisions, and saves it."""

    def __init__(
        self,
        console: Console,
        saver: Callable[[Game], None] | None,
        pace: float | None = None,
        quiet: bool = False,
        explain: bool = False,
        spectating: bool = False,
    ) -> None:
        """`quiet` shows nothing of a game that no person plays in."""
        self.console = console
        self._saver = saver
        self.game: Game | None = None
        self._pace = pace
        self._quiet = quiet and not explain
        self._spectating = spectating
        self._people: list[str] = []
        self._screen = Screen(console, Legend(()))
        self._at_keyboard: str | None = None
        self._read: dict[str | None, int] = {}
        self._latest: dict[str | None, int] = {}
        """Where the last stretch of the log that had numbers in it began, for each side."""
        self._board_shown: object = None
        self._defaulting: set[tuple[Any, ...]] = set()
        self._wanted: set[tuple[Any, ...]] = set()
        self._routine: set[str] = set()
        self._typed: list[str] = []
        self._refusal: IllegalDecision | None = None

    def watch(self, game: Game) -> None:
        """Called after each step of play."""
        self._begin(game)
        if self._quiet and not self._people:
            return
        round_over = game.phase == ROUND_START
        if len(self._people) < 2 and (game.firings or round_over):
            self._catch_up(game, next(iter(self._people), None))
        self._screen.asides(game.firings)
        if round_over and not self._people and (game.round == 0 or self._pace is not None):
            self._screen.board(game.view())
            time.sleep(self._pace or 0)

    def play(self, game: Game) -> None:
        self._begin(game)
        try:
            while game.pending and not self._spectating:
                self.save()
                own = (each for each in game.pending if each.side == self._at_keyboard)
                self._settle(game, next(own, game.pending[0]))
        except _Quit:
            return
        if self._people or not self._quiet:
            side = self._people[0] if len(self._people) == 1 else self._at_keyboard
            self._catch_up(game, side)
            self._screen.board(view := game.view(side))
            if game.over:
                self._screen.result(view, game.guide(side)["why_over"])

    def save(self) -> bool:
        if self.game and self._saver:
            self._saver(self.game)
        return bool(self.game and self._saver)

    def _begin(self, game: Game) -> None:
        if self.game is not None:
            return
        self.game = game
        self.save()  # If the file cannot be written, say so before anyone has played.
        if not self._spectating:
            self._people = [side for side, player in game.players.items() if player == HUMAN]
        self._screen = Screen(self.console, Legend(game.sides))
        if self._people or not self._quiet:
            self._screen.opening(
                game.view(),
                dict.fromkeys(game.sides, "replay") if self._spectating else game.players,
            )
        if self._people:
            self.console.print(Text("Type ? for help. The game is saved as you go.", "dim"))
        for side in self._people:
            self.console.print(
                Text.assemble(self._screen.side(side), ": ", game.guide(side)["goal"])
            )
            # Someone who comes back to a game needs only the latest of it.
            self._read[side] = sum(
                entry["round"] < game.round - 1 for entry in game.view(side)["log"]
            )

    def _catch_up(self, game: Game, side: str | None) -> View:
        view = game.view(side, since=self._read.get(side, 0))
        if any(entry["reasons"] for entry in view["log"]):
            self._latest[side] = self._read.get(side, 0)
        self._read[side] = self._read.get(side, 0) + len(view["log"])
        self._screen.log(view)
        return view

    def _settle(self, game: Game, decision: Decision) -> None:
        side = decision.side
        if self._takes_default(game, decision):
            game.decide(decision, decision.default)
            return
        glance = game.view(side, since=sys.maxsize)
        (shown,) = glance["decisions"]
        menu = Menu(shown, glance["scene"]["grid"])
        if menu.pointless:
            game.decide(decision, decision.default)
            return
        self._hand_over(side)
        view = self._catch_up(game, side)
        self._present(view, shown, menu)
        while (
            typed := self._prompt(game, decision, menu, f"{decision.kind} [{menu.default_key}]")
        ) is not None:
            try:
                game.decide(decision, menu.read(typed))
            except IllegalDecision as refusal:
                self._refuse(refusal, typed)
            else:
                self._refusal = None
                return

    def _takes_default(self, game: Game, decision: Decision) -> bool:
        always = (decision.side, decision.kind)
        this_phase = (*always, game.round, game.phase)
        if decision.question.routine:
            if decision.kind not in self._routine:
                self._routine.add(decision.kind)
                hint = (
                    f"Type '{decision.kind}' at any prompt to be offered that at the next chance."
                )
                self.console.print(Text(hint, "dim"))
            if always in self._wanted:
                self._wanted.remove(always)
                self._wanted.add(this_phase)
            if this_phase not in self._wanted:
                return True
        return bool(self._defaulting & {always, this_phase})

    def _hand_over(self, side: str) -> None:
        if len(self._people) > 1 and side != self._at_keyboard:
            if self._at_keyboard is not None:
                self._screen.clear()
            self._line(
                Text.assemble(
                    "\nPass the keyboard to ", self._screen.side(side), ", then press Enter."
                )
            )
            self._board_shown = None
        self._at_keyboard = side

    def _present(self, view: View, decision: View, menu: Menu) -> None:
        screen, scene = self._screen, view["scene"]
        if self._board_shown != (view["round"], scene) or menu.squares:
            self._board_shown = view["round"], scene
            screen.board(view, menu.squares, decision["unit"])
        self.console.print(
            Text(f"\n{decision['prompt']}", f"bold {screen.legend.colour(view['side'])}")
        )
        for note in decision.get("notes", ()):
            self.console.print(Text(note, "italic"))
        parts = [menu.draw()]
        if menu.ends:
            parts.append(draw_inset(scene, screen.legend, menu.ends))
            for card in scene["cards"]:
                if card["unit"] == decision["unit"]:
                    drawn = draw_card(scene, screen.legend, card)
                    parts += [drawn] if screen.fits(*parts, drawn) else []
        screen.side_by_side(*parts)

    def _prompt(self, game: Game, decision: Decision, menu: Menu, prompt: str) -> str | None:
        """What was typed, once it is not a command. None if it was left to the default."""
        side, screen = decision.side, self._screen
        always = (side, decision.kind)
        while True:
            typed = self._line(Text.assemble(screen.side(side), " ", (prompt, "bold")))
            match "" if typed in decision.options else typed.lower():
                case "?" | "help":
                    self.console.print(_HELP)
                    for kind in sorted(self._routine):
                        self.console.print(f"  {kind}  be offered that at the next chance")
                case "more":
                    self.console.print(menu.draw(everything=True))
                case "map":
                    screen.board(game.view(side), menu.squares, decision.unit)
                case "cards" | "log" | "rules" as what:
                    getattr(screen, what)(game.view(side))
                case "guide":
                    self.console.print(draw_guide(game.guide(side)))
                case "why":
                    screen.reasons(game.view(side, since=self._latest.get(side, 0)))
                case "ask":
                    self._defaulting = {each for each in self._defaulting if each[0] != side}
                case "rest" | "always" as scope:
                    self._defaulting.add(
                        always if scope == "always" else (*always, game.round, game.phase)
                    )
                    return None
                case kind if kind in self._routine:
                    self._wanted.add((side, kind))
                    self.console.print(Text("You will be asked at the next chance.", "dim"))
                case "quit" | "q" | "exit":
                    raise _Quit
                case _:
                    return typed

    def _line(self, prompt: Text) -> str:
        self.console.print(prompt + " > ", end="")
        try:
            typed = input()
        except (EOFError, UnicodeDecodeError):
            self.console.print()
            if self._refusal and not sys.stdin.isatty():
                raise self._refusal from None  # A script that ends on an illegal order.
            raise _Quit from None
        typed = "".join(letter for letter in typed if letter.isprintable()).strip()
        self._typed.append(typed)
        if not sys.stdin.isatty():
            self.console.print(typed)
        return typed

    def _refuse(self, refusal: IllegalDecision, typed: str) -> None:
        source = Source("<stdin>", "\n".join(self._typed))
        self._refusal = IllegalDecision(
            refusal.message, Location(source, len(self._typed), 1, len(typed))
        )
        self.console.print(Text(refusal.message, "bright_red"))
