from pathlib import Path

from orlop import Source
from orlop_dsl import formatted

RAGGED = """

# A heading.
rule night-action :
\ttitle   \u201cNight\u201d   # curly
\tfor ship-of-the-line


\tparam dim=-1 in -3 .. 0
\tdefine near( ship )=any(
\t\t\t\tother in ships within 2 of ship   # close by
\t)
\tmodify gun_roll when not(near (firer))and arc in[ "port","aft" ] :

\t\tadd dim*2-1
\t\t# The end of this block.
example "kept as it is":
  ships:
    - {name: "a  b"}   # YAML
"""

TIDY = """\
# A heading.
rule night-action:
    title "Night"  # curly
    for ship-of-the-line

    param dim = -1 in -3..0
    define near(ship) = any(
        other in ships within 2 of ship  # close by
    )
    modify gun_roll when not (near(firer)) and arc in ["port", "aft"]:
        add dim * 2 - 1
        # The end of this block.

example "kept as it is":
    ships:
      - {name: "a  b"}   # YAML
"""


def test_a_ragged_file_is_tidied_in_place(cli):
    path = Path("night.rules")
    path.write_text(RAGGED, encoding="utf-8")
    assert (cli("fmt", "--check", path).exit_code, path.read_text("utf-8")) == (1, RAGGED)
    assert (cli("fmt", path).exit_code, path.read_text("utf-8")) == (0, TIDY)
    assert cli("fmt", "--check", path).exit_code == 0


def test_a_file_that_does_not_parse_is_left_alone(cli, write):
    result = cli("fmt", write("bad.rules", "rule   a\n"))
    assert (result.exit_code, Path("bad.rules").read_text()) == (2, "rule   a\n")
    assert result.stderr.startswith("bad.rules:1:9: ")


AWKWARD = "Ne\u0301re\u0301ide\xa0: 1\u202f000\u200b \U0001f6a2 \u212b"


def test_comments_quoted_text_and_examples_keep_every_character(cli):
    tidy = (
        f"# {AWKWARD}\tends\nrule a:\n"
        f'    title "\u200b{AWKWARD}\u200b"  # {AWKWARD}\tends\n'
        "    for ship-of-the-line\n\n"
        f'example "{AWKWARD}":\n    about: "{AWKWARD}"\n'
    )
    path = Path("a.rules")
    path.write_text(tidy.replace("    ", "\xa0\u200b "), encoding="utf-8")
    assert (cli("fmt", path).exit_code, path.read_text("utf-8")) == (0, tidy)
    assert cli("fmt", "--check", path).exit_code == 0


def test_a_tab_in_quotes_becomes_the_spaces_that_it_was_read_as():
    text = formatted(Source("a.rules", 'rule a:\n title "a\tb"\n'))
    assert text == 'rule a:\n    title "a   b"\n'


def test_a_markdown_fence_stays_where_it_was():
    text = formatted(Source("a.rules", "\n```rules\nrule a :\n for x\n```\n\n"))
    assert text == "```rules\nrule a:\n    for x\n```\n"


def test_a_file_that_would_outgrow_its_limit_is_left_alone(cli, write):
    text = "rule a:\n" + ' about ""\n' * 5_000
    result = cli("fmt", write("long.rules", text))
    assert (result.exit_code, Path("long.rules").read_text()) == (2, text)
    assert "Split it" in result.stderr
