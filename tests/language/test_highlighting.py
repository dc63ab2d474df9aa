import pytest
from pygments import token
from pygments.lexers import get_lexer_for_filename

from support import EXAMPLES, ROOT


def tokens(path):
    return list(get_lexer_for_filename(path.name).get_tokens(path.read_text("utf-8")))


@pytest.mark.parametrize(
    "path", sorted((ROOT / "docs/cookbook").glob("*.rules")), ids=lambda path: path.stem
)
def test_the_lexer_knows_every_character(path):
    found = tokens(path)
    assert "".join(text for _, text in found) == path.read_text("utf-8")
    assert [text for kind, text in found if kind in token.Error] == []


def test_the_lexer_tells_the_parts_of_a_rule_apart():
    kinds = {text: kind for kind, text in tokens(EXAMPLES / "howitzer.rules")}
    assert kinds["when"] == token.Keyword
    assert kinds["ship-of-the-line"] == token.Name.Class
    assert kinds["{target}"] == token.String.Interpol
    assert kinds["d3"] == token.Number
    assert (kinds["inflict"], kinds["range"]) == (token.Name.Function, token.Name)
