"""Tables with two axes."""

import orlop
from orlop import Source
from orlop_dsl import formatted
from support import ABEAM, said

HITS = """
    table hits by range, face:
        face  1  2-3  4..5  6+
        1     1  2    3     (2 + bonus)
        2\u20133:  -  +1   bonus -2
        4+    \u2014  \u22121   -     1
"""


def looked_up(rule, table, *lookups):
    lines = "".join(
        f'        let x{n} = {each}\n        say "{{x{n}}}"\n' for n, each in enumerate(lookups)
    )
    body = f"\n    param bonus = 7{table}    on game_start:\n{lines}"
    return said(orlop.new_game(ABEAM, rules=[rule("house", body)], seed=1))[: len(lookups)]


def test_a_grid_is_read_by_row_and_then_by_column(rule):
    cells = [f"hits[{row}, {column}]" for row in (1, 3, 9) for column in (0, 3, 4, 8)]
    assert " ".join(looked_up(rule, HITS, *cells)) == "1 2 3 9 0 1 7 -2 0 -1 0 1"


def test_a_grid_can_be_read_by_names_and_hold_them(rule):
    table = """
    table fate by arc, hull:
        hull           "sloop", "cutter"  otherwise
        "fore", "aft"  "raked"            -
        otherwise      "holed"            "shaken"
"""
    cells = ['fate["aft", "cutter"]', 'fate["aft", "first-rate"]', 'fate["port", "first-rate"]']
    assert looked_up(rule, table, *cells) == ["raked", "none", "shaken"]


def test_formatting_lines_up_a_grid_pasted_from_a_spreadsheet():
    heading = "rule a:\n    for ship-of-the-line\n    table t by range, face:\n"
    pasted = "\t\tface\t1\t2-3\t4+\n\t\t1\t-\t-10\t(1+ 2)  # close\n\t\t10-12\t100\t0\t1\n"
    tidy = (
        "        face   1    2-3  4+\n"
        "        1      -    -10  (1 + 2)  # close\n"
        "        10-12  100  0    1\n"
    )
    use = "    define x = t[1, 2]\n"
    assert formatted(Source("a.rules", heading + pasted + use)) == heading + tidy + use
    assert formatted(Source("a.rules", heading + tidy)) == heading + tidy
