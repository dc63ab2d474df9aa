"""A fuzz target for the rules parser, checker and formatter.

pip install atheris
mkdir corpus && cp docs/cookbook/*.rules corpus
python tests/fuzz/rules_target.py corpus -max_total_time=600
"""

import sys


def check_and_format(data):
    """The faults in a file. Anything but an OrlopError is a bug."""
    from orlop.errors import OrlopError
    from orlop.files import decode, typed_source
    from orlop.registry import installed
    from orlop_dsl.checker import check
    from orlop_dsl.formatter import formatted

    try:
        source = typed_source("fuzz.rules", decode(data, "fuzz.rules"))
        faults = check([source], installed()).faults
        tidy = formatted(source)
    except OrlopError as fault:
        return [fault]
    assert formatted(typed_source("fuzz.rules", tidy)) == tidy
    return faults


if __name__ == "__main__":
    import atheris

    with atheris.instrument_imports(include=["orlop", "orlop_dsl"]):
        check_and_format(b"rule a:\n for ship-of-the-line")
    atheris.Setup(sys.argv, check_and_format)
    atheris.Fuzz()
