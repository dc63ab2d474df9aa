"""A rule in Python, with a parameter and state of its own: python python_rule.py"""

import orlop
from orlop import kit
from orlop_rulesets.ship_of_the_line import api

drill = orlop.Rule(
    "drill",
    "ship-of-the-line",
    title="Gun drill",
    about="A crew shoots better once it has fired a few times.",
    params=[orlop.Param("attacks", 2, bounds=(1, 9))],
)
practice = drill.state("ship", "practice", kit.WHOLE, 0)


@drill.on(api.attack_resolved)
def learn(battle, firer, target, range, arc, damage):
    practice.set(battle, firer, practice.get(battle, firer) + 1)


@drill.modify(api.gun_roll, "add")
def steady(battle, value, firer, target, range, arc):
    return 1 if practice.get(battle, firer) >= drill.setting(battle, "attacks") else None


class Plugin:
    @orlop.hookimpl
    def orlop_rules(self, ruleset):
        return [drill] if ruleset == drill.ruleset else []


setup = orlop.prepare(
    "ship-of-the-line/introductory", rules=["drill"], registry=orlop.Registry([Plugin()])
)
for entry in orlop.new_game(setup, seed=1, players="captain").view()["log"]:
    print(entry["text"], *(f"[{working['text']}]" for working in entry["workings"]))
