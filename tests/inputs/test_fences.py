"""Text that was pasted with its Markdown code fence."""

from pathlib import Path

import pytest

import orlop
from orlop import InputError, Source
from orlop.kit import read_source
from support import ABEAM, EXAMPLES

SCENARIO = Path(ABEAM).read_text(encoding="utf-8")
RULE = (EXAMPLES / "moonlight.rules").read_text(encoding="utf-8")


def digest(scenario, rule):
    rules = [Source("moonlight.rules", rule)]
    return orlop.new_game(
        Source("a.yaml", scenario), rules=rules, seed=1, players="novice"
    ).digest()


@pytest.mark.parametrize(
    "pasted",
    [
        "```\n{}```",
        "\n```yaml title=a.yaml\r\n{}``` \r\n\r\n",
        "~~~~ rules\n{}~~~~\n",
        "\ufeff  ```yaml\n{}  ```\n",
        "```yaml\n{}",
        "{}```\n",
    ],
)
def test_a_fenced_scenario_and_rule_give_the_same_game(pasted):
    assert digest(pasted.format(SCENARIO), pasted.format(RULE)) == digest(SCENARIO, RULE)


def test_the_lines_keep_their_numbers(cli, write):
    write("a.rules", "```\nrule a:\n    for ship-of-the-lime\n```\n")
    assert "a.rules:3:9: There is no ruleset" in cli("check", "a.rules").stderr


@pytest.mark.parametrize(("name", "text"), [("a.yaml", SCENARIO), ("a.rules", RULE)])
@pytest.mark.parametrize("before", ["Here it is:\n", "Try this\n", "```\n# One.\n```\n"])
def test_a_fence_among_other_text_is_named(write, name, text, before):
    line = max(before.count("\n"), 2)
    with pytest.raises(InputError, match=rf"^{name}:{line}:1: This line is a Markdown code fence"):
        read_source(Path(write(name, f"{before}```\n{text}```\n")))


@pytest.mark.parametrize("text", ["about: |\n  ```\n  A map\n  ```\n", 'about: "Sea\n~~~\nLand"\n'])
def test_a_fence_within_a_value_is_part_of_it(write, text):
    assert read_source(Path(write("a.yaml", text))).text == text


def test_a_fence_around_a_scenarios_own_rules_is_named(write):
    special = "special_rules: |\n  ```\n  rule a:\n    for ship-of-the-line\n  ```\n"
    line = SCENARIO.count("\n") + 2
    with pytest.raises(InputError, match=rf"^a.yaml:{line}:\d: .*Markdown code fence"):
        orlop.new_game(write("a.yaml", SCENARIO + special))
