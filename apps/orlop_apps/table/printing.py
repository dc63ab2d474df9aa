"""Paper for a club night: the rules in force, a record sheet for each unit, and counters."""

import jinja2

from orlop import Setup, View, views
from orlop.limits import blaming_rules
from orlop.records import Record, Snapshot, Table
from orlop.rounds import take_step
from orlop.svg import cut_outs
from orlop.umpire import Umpire
from orlop_apps import catalogue

_PAGES = jinja2.Environment(loader=jinja2.PackageLoader(__package__, "."), autoescape=True)


def opening_view(setup: Setup) -> View:
    """What all would see as the first round began, if the computer made any free set-up."""
    sides = setup.opening.sides
    table = Table(0, dict.fromkeys(sides, setup.rulebook.adviser), recorded=False)
    umpire = Umpire(Snapshot(setup.opening), Record({side: [] for side in sides}), table)
    with blaming_rules(board := umpire.board):
        while not board.round:
            take_step(board)
    return views.view(setup, umpire, None, (), 0)


def printout(setup: Setup, view: View) -> str:
    return _PAGES.get_template("printout.html").render(
        setup=setup,
        ruleset=setup.rulebook.ruleset,
        rules=catalogue.in_force(setup),
        cards=[card for card in view["scene"]["cards"] if card["active"]],
        chart=view.svg(),
        counters=cut_outs(view),
    )
