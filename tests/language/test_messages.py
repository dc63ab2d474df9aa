"""Every message of `orlop check`, word for word.

Each section of messages.txt is a file, a line of dashes, and what is said of it. A file whose first
line is indented is the body of a rule for Ship of the Line.
"""

import re
from pathlib import Path

MESSAGES = Path(__file__).with_name("messages.txt")


def test_each_fault_gets_its_message(cli, golden):
    Path("night.rules").write_text(
        "rule night:\n for ship-of-the-line\n state ship.lantern = true\n add hull hulk:\n"
        "  points = 1\n phase dusk before order:\n  do nothing\n"
    )
    sections = []
    for name, text in re.findall(r"(?ms)^=== ([^\n]*)\n(.*?)^---$", MESSAGES.read_text("utf-8")):
        heading = "rule a:\n    for ship-of-the-line\n" if text.startswith(" ") else ""
        Path("a.rules").write_text(heading + text, encoding="utf-8")
        result = cli("check", "a.rules")
        assert result.stderr, name
        assert not re.search(
            r"\b(_NL|_INDENT|_DEDENT|NAME|LPAR|RPAR|COLON|Token)\b", result.stderr
        ), name
        assert result.exit_code == (0 if name.startswith("warning") else 1), name
        sections.append(f"=== {name}\n{text}---\n{result.stderr}")
    golden(MESSAGES, "\n".join(sections))
