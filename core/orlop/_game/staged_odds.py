"""Answering a question about odds, in a scenario that is made up for it."""

from collections.abc import Mapping
from typing import Any

from orlop._base import InputError, Source, spelt, suggest
from orlop._engine import Snapshot, take_step, trial_umpire
from orlop._formats import prepare, scenario_text
from orlop._players import TAKES_DEFAULTS
from orlop._rules import Odds, Ruleset, blaming_rules


def odds_of(ruleset: Ruleset, given: Mapping[str, str], **choices: Any) -> Odds:
    """The odds of what `given` describes, in the ruleset's terms. `choices` go to `prepare`."""
    if (wager := ruleset.wager) is None:
        raise InputError(f"{ruleset.title} does not work out odds.")
    terms = {name: usual for name, usual in wager.terms.items() if not name.endswith(".")}
    for name, value in given.items():
        head, dot, tail = name.partition(".")
        if not (term := spelt(head, terms)) or term + dot not in wager.terms:
            raise InputError(f"There is no term called '{name}'.{suggest(name, terms)}")
        terms[term + dot + tail] = value
    scenario = {"ruleset": ruleset.id, **wager.stage(terms)}
    source = Source("odds.yaml", scenario_text(scenario))
    try:
        setup = prepare(source, **choices)
    except InputError as error:
        if error.where and error.where.source.name == source.name:
            # With no place, as the user never saw that file.
            raise InputError(error.message, for_commands=error.for_commands) from None
        raise
    umpire = trial_umpire(Snapshot(setup.opening), TAKES_DEFAULTS)
    with blaming_rules(umpire.rules):
        take_step(umpire)
        return wager.weigh(umpire.board, terms)
