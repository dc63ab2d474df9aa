"""What a rule, a scenario or a table file can name, as the command line and the table list it."""

import json
import re

from api.promises import schemas


def facts(ruleset, command, api):
    """`command` runs `orlop` and gives its output, and `api` is a client of a table."""

    def listed(what):
        return json.loads(command(what, ruleset, "--json"))

    yield from of_words(listed("vocabulary"))
    yield from of_rules(listed("rules"))
    for table in listed("tables"):
        columns = {column for row in table["rows"].values() for column in row}
        yield f"table {table['id']} columns includes", sorted(columns)
    # Only this form lists the entries that rules add.
    page = command("vocabulary", ruleset, "--markdown")
    for table, entries in re.findall(r"`change (\w+)`\. (.*)", page):
        yield f"table {table} entries includes", re.findall(r"`(.+?)`", entries)
    offer = api.get(f"rulesets/{ruleset}").json()
    yield from _of_params(ruleset, offer["params"])
    for kind in ("scenarios", "presets", "players"):
        yield f"{kind} includes", [each["id"] for each in offer[kind]]
    schema = json.loads(command("schema", "scenario"))
    for part in schema["allOf"]:
        if part["if"]["properties"]["ruleset"]["const"] == ruleset:
            keys = schema["properties"] | part["then"]["properties"]
            yield from schemas.of_value("scenario", part["then"] | {"properties": keys}, schema)


def of_words(entries):
    yield "Phases sequence", [each["usage"] for each in entries if each["topic"] == "Phases"]
    for entry in entries:
        name, shape = re.fullmatch(r"([\w-]+):? ?(.*)", entry["usage"]).groups()
        path = f"{entry['topic']}: {name}"
        if entry["topic"] == "Names":
            yield f"{path} includes", re.findall(r'"(.*?)"', entry["about"])
        elif entry["topic"] != "Phases":
            # A rule in Python is handed every argument in order, so a word cannot gain one.
            yield f"{path} is", shape
        if entry["about"].endswith("It can be set."):
            yield f"{path} settable", True


def of_rules(rules):
    for rule in rules:
        path = f"rule {rule['id']}"
        yield f"{path} on-by-default", rule["default"]
        yield f"{path} requires", rule["requires"]
        yield f"{path} conflicts gives", rule["conflicts"]
        yield from _of_params(rule["id"], rule["params"])


def _of_params(owner, params):
    for param in params:
        path = f"param {owner}.{param['name']}"
        yield f"{path} default", param["default"]
        if param["choices"]:
            yield f"{path} accepts", param["choices"]
        elif not isinstance(param["default"], bool | str):
            yield f"{path} range", param["bounds"] or [None, None]
