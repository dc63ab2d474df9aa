"""A page to print for play on paper: the rules, a record sheet for each unit, and counters."""

import jinja2

from orlop import Setup, View
from orlop._svg import cut_outs
from orlop_apps import catalogue

_PAGES = jinja2.Environment(loader=jinja2.PackageLoader(__package__, "."), autoescape=True)


def printout(setup: Setup, view: View) -> str:
    ruleset = setup.rulebook.ruleset
    own = {id for id, rule in setup.registry.rules(ruleset).items() if rule.ruleset == ruleset.id}
    installed = [rule.where for rule in setup.registry.rules(ruleset).values()]
    return _PAGES.get_template("printout.html").render(
        setup=setup,
        ruleset=ruleset,
        rules=catalogue.in_force(setup),
        house_rules=[
            rule.id
            for rule in setup.rulebook.in_force
            if rule.source
            and not rule.source.suffix
            and rule.id not in own
            and rule.where not in installed
        ],
        cards=[card for card in view["scene"]["cards"] if card["active"]],
        chart=view.svg(),
        counters=cut_outs(view),
    )
