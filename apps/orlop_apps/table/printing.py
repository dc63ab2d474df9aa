"""Paper for a club night: the rules in force, a record sheet for each unit, and counters."""

import jinja2

from orlop import Setup, View, views
from orlop.records import Snapshot
from orlop.running import try_out
from orlop.svg import cut_outs
from orlop_apps import catalogue

_PAGES = jinja2.Environment(loader=jinja2.PackageLoader(__package__, "."), autoescape=True)


def opening_view(setup: Setup) -> View:
    """What all would see as the first round began, if the computer made any free set-up."""
    return views.view(setup, try_out(Snapshot(setup.opening), rounds=1), None, (), 0)


def printout(setup: Setup, view: View) -> str:
    return _PAGES.get_template("printout.html").render(
        setup=setup,
        ruleset=setup.rulebook.ruleset,
        rules=catalogue.in_force(setup),
        house_rules=[
            rule.id
            for rule in setup.rulebook.in_force
            if rule.source
            and not rule.source.suffix
            and rule.id not in setup.registry.rules(setup.rulebook.ruleset)
        ],
        cards=[card for card in view["scene"]["cards"] if card["active"]],
        chart=view.svg(),
        counters=cut_outs(view),
    )
