"""Fuzzing everything that reads a user's file. Anything but an OrlopError is a bug.

    pip install atheris
    python tests/fuzz/fuzz.py rules|scenario|cases|tables|save FOLDER -max_total_time=600

It seeds FOLDER with the project's own files, and keeps one input there for each kind of failure.
"""

import json
import random
import re
import sys
import traceback
from functools import cache
from pathlib import Path

ROOT = Path(__file__).parents[2]
ODD_WORDS = [
    "0",
    "-1",
    "999999999",
    "1.5",
    "[]",
    "{}",
    "~",
    "[[1]]",
    "{a: b}",
    "''",
    "0.00001",
    "all",
]
ODD_VALUES = [None, -1, 0, 10**12, 1.5, "", "x", [], {}, [[]], True, {"a": 1}]


def _source(name, data):
    from orlop._base.files import decode, typed_source

    return typed_source(name, decode(data, name))


def _play_a_little(game):
    for _ in range(6):
        if game.pending:
            game.view(game.pending[0].side).svg()
            game.decide(game.pending[0], game.suggest(game.pending[0]))


def rules(data):
    from orlop._base.files import typed_source
    from orlop._registry import installed
    from orlop_dsl import check, formatted

    faults = check([source := _source("fuzz.rules", data)], installed()).faults
    tidy = formatted(source)
    assert formatted(typed_source("fuzz.rules", tidy)) == tidy
    return faults


def scenario(data):
    import orlop

    _play_a_little(orlop.new_game(_source("fuzz.yaml", data), seed=1))


def cases(data):
    from orlop._formats.cases.runner import cases_in, run_case
    from orlop._registry import installed

    for case in cases_in(_source("fuzz.cases.yaml", data), installed())[:3]:
        run_case(case, installed())


def tables(data):
    import orlop

    found = re.search(
        rb"ruleset: (flying-colors|form-line-of-battle|sails-of-glory|smoke-on-the-water)", data
    )
    scenario = f"{found[1].decode()}/duel" if found else "ship-of-the-line/introductory"
    _play_a_little(orlop.new_game(scenario, tables=_source("fuzz.yaml", data), seed=1))


def save(data):
    import orlop

    path = _scratch() / "fuzz.json"
    path.write_bytes(data)
    orlop.load(path, players="human").view()


TARGETS = {each.__name__: each for each in (rules, scenario, cases, tables, save)}


@cache
def _scratch():
    import tempfile

    return Path(tempfile.mkdtemp())


def seeds(target):
    import yaml

    from orlop._formats.generation import scenario_text
    from orlop._registry import installed
    from orlop._rules.tables import exported

    if target == "tables":
        for ruleset in installed().rulesets.values():
            for name, table in installed().tables(ruleset).items():
                yield scenario_text(exported(ruleset.id, {name: table})).encode()[:6000]
        return
    patterns = {
        "rules": ["docs/**/*.rules", "plugins/**/*.rules"],
        "scenario": ["rulesets/**/scenarios/*.yaml"],
        "cases": ["plugins/**/*.cases.yaml", "tests/cases/**/*.cases.yaml"],
        "save": ["tests/fixtures/*/*.save.json"],
    }
    for path in sorted(path for pattern in patterns[target] for path in ROOT.glob(pattern)):
        if target == "save":
            yield json.dumps(json.loads(path.read_bytes()) | {"checksum": None}).encode()
        elif target == "cases":
            file = yaml.load(path.read_bytes(), yaml.BaseLoader)
            for case in file["cases"][::4]:
                yield scenario_text(file | {"cases": [case]}).replace("'", "").encode()
        elif path.stat().st_size < 5000:
            yield path.read_bytes()


def mangled(data, luck):
    """A change that keeps the syntax, which random bytes seldom do."""
    if data.startswith(b'{"'):
        try:
            whole = holder = json.loads(data)
        except (ValueError, RecursionError):
            return data
        holder = holder.get("snapshot", holder) if luck.random() < 0.5 else holder
        while holder and isinstance(holder, dict | list):
            key = luck.choice(list(holder) if isinstance(holder, dict) else range(len(holder)))
            if not holder[key] or not isinstance(holder[key], dict | list) or luck.random() < 0.15:
                holder[key] = luck.choice(ODD_VALUES)
                break
            holder = holder[key]
        return json.dumps(whole).encode()
    words = list(re.finditer(rb"[\w.-]+", data))
    if not words:
        return data
    old = luck.choice(words)
    new = luck.choice(ODD_WORDS).encode() if luck.random() < 0.5 else luck.choice(words)[0]
    return data[: old.start()] + new + data[old.end() :]


def attempt(target, data):
    """The faults that were found."""
    from orlop import OrlopError

    try:
        return TARGETS[target](data) or []
    except OrlopError as refusal:
        return [refusal]


def main(target, folder, *options):
    import atheris

    with atheris.instrument_imports(include=["orlop", "orlop_dsl", "orlop_rulesets"]):
        corpus = Path(folder, "corpus")
        corpus.mkdir(parents=True, exist_ok=True)
        for number, data in enumerate(seeds(target)):
            (corpus / str(number)).write_bytes(data)
            attempt(target, data)

    def try_one(data):
        try:
            attempt(target, data)
        except Exception as error:
            place = traceback.extract_tb(error.__traceback__)[-1]
            name = f"{type(error).__name__}-{Path(place.filename).stem}-{place.lineno}"
            Path(folder, name).write_bytes(data)

    def mutate(data, most, seed):
        luck = random.Random(seed)
        return mangled(data, luck)[:most] if luck.random() < 0.7 else atheris.Mutate(data, most)

    atheris.Setup([sys.argv[0], str(corpus), *options], try_one, custom_mutator=mutate)
    atheris.Fuzz()


if __name__ == "__main__":
    main(*sys.argv[1:])
