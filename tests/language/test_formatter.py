from pathlib import Path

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
