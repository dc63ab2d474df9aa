"""Reading what a game tells a newcomer: workings, forecasts, the guide, and rules' descriptions."""

import re

import orlop
from orlop import Rule
from orlop._registry import installed
from support import reach

_IN_WORDS = {
    0.25: "quarter",
    0.5: "half",
    0.75: "quarter",
    1.25: "quarter",
    2: "two|twice|double|doubles|half",
    3: "three|triple|third",
    5: "five",
    6: "six",
}


class Loaded:
    """Dice that show these faces for each owner and purpose, and then ones."""

    def __init__(self, **faces):
        self._faces = {name: list(each) for name, each in faces.items()}

    def roll(self, owner, purpose, sides, count):
        faces = self._faces.get(f"{owner}_{purpose}", [])
        return [faces.pop(0) if faces else 1 for _ in range(count)]


def workings(game, words, side=None):
    """For the first line of the log that has these words: each number, with its reason."""
    entry = next(each for each in game.view(side)["log"] if words in each["text"])
    return {entry["text"][each["start"] : each["end"]]: each for each in entry["reasons"]}


def previews(game, kind, side=None):
    """Take defaults until a decision of this kind comes up. Gives its previews, by label."""
    decision = reach(game, kind, side)
    [shown] = [each for each in game.view(decision.side)["decisions"] if each["kind"] == kind]
    return {preview["label"]: preview for preview in shown["previews"]}


def losses(shown):
    told = {label: each.get("forecast", {}).get("loss") for label, each in shown.items()}
    return {label: loss for label, loss in told.items() if loss}


def section(guide, title):
    """Its paragraphs and items, and the rows of its charts."""
    [blocks] = [each["blocks"] for each in guide["sections"] if each["title"] == title]
    return [
        line
        for block in blocks
        for line in block.get("rows") or block.get("items") or [block["text"]]
    ]


def terms(guide):
    return {word for term in guide["terms"] for word in term["words"]}


def bundled_rules(ruleset):
    """Those that can be switched on in a game, and the special rules of its scenarios."""
    registry = installed()
    offered = registry.rules(registry.ruleset(ruleset)).values()
    rules = {each.id: each for each in offered if isinstance(each, Rule)}
    for id, path in registry.scenarios().items():
        if id.startswith(f"{ruleset}/") and "special_rules" in path.read_text("utf-8"):
            rules |= {rule.id: rule for rule in orlop.prepare(id).rulebook.in_force}
    return list(rules.values())


def faults_of_description(rule):
    """What would leave a player of this rule uninformed, or misinformed once a figure is set."""
    faults = [f"no {part}" for part in ("title", "about") if not getattr(rule, part)]
    if re.search(r"(?<!\w)'\w[^']*'(?!\w)|\borlop\b|\dd\d|\bd\d", rule.about):
        faults.append("speaks of a file's keys, a command or a code")
    for param in rule.params:
        if not param.about:
            faults.append(f"no about for {param.name}")
        words = _IN_WORDS.get(param.default)
        figure = "(adds|takes|by) one|one more" if param.default == 1 else f"{param.default}"
        if re.search(rf"\b({figure}{f'|{words}' if words else ''})\b", rule.about):
            faults.append(f"states the figure of {param.name}")
    return faults
