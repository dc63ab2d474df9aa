import subprocess
import sys

import pytest

import orlop_dsl


def loaded_by(statement):
    script = f"import sys; {statement}; print(*sys.modules)"
    return set(subprocess.check_output([sys.executable, "-c", script], text=True).split())


@pytest.mark.parametrize(
    ("statement", "unwanted"),
    [
        ("import orlop_dsl.plugin", {"lark", "pygments", "orlop_dsl.loading"}),
        ("import orlop_dsl.highlighting", {"lark"}),
        ("import orlop_dsl.loading", {"orlop_dsl.compiler"}),
        ("from orlop_dsl import *", {"pygls"}),
    ],
)
def test_an_import_loads_only_what_it_needs(statement, unwanted):
    assert loaded_by(statement) & unwanted == set()


def test_an_unknown_name_is_an_attribute_error():
    assert not hasattr(orlop_dsl, "chekc")


def test_an_old_path_works_with_a_warning():
    with pytest.warns(DeprecationWarning, match="orlop_dsl.tools.checker") as caught:
        from orlop_dsl.checker import check
    assert check is orlop_dsl.check
    assert caught[0].filename == __file__
