"""The language's tools know this ruleset only by its vocabulary."""

RULE = """
    rule buoy:
        for flying-colors
        forbid take_step when hex == "{hex}":
            because "there is a buoy"
"""


def test_a_quoted_hex_is_checked(cli, write):
    assert cli("check", write("good.rules", RULE.format(hex="0712"))).exit_code == 0
    result = cli("check", write("bad.rules", RULE.format(hex="712")))
    assert "bad.rules:3:34: A hex is four digits" in result.stderr


def test_a_misspelt_word_is_corrected_from_this_vocabulary(cli, write):
    text = RULE.format(hex="0712").replace("take_step", "take_stap")
    assert "Did you mean 'take_step'" in cli("check", write("slip.rules", text)).stderr
