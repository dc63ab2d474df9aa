"""`orlop lsp`, through a real client."""

import re
import sys

import pytest
import pytest_lsp
from lsprotocol import types
from pytest_lsp import ClientServerConfig, LanguageClient, client_capabilities

RULE = """\
rule night:
    for ship-of-the-line
    requires lanterns
    param penalty = 1
    state ship.dazzled = false

    modify gun_roll when firer.dazzled and target.lit:
        subtract penalty
"""


@pytest_lsp.fixture(
    config=ClientServerConfig(server_command=[sys.executable, "-m", "orlop_apps", "lsp"])
)
async def client(lsp_client: LanguageClient):
    await lsp_client.initialize_session(
        types.InitializeParams(client_capabilities("visual-studio-code"))
    )
    yield
    await lsp_client.shutdown_session()


@pytest.fixture
def opened(client, tmp_path, rule):
    rule("lanterns", "state ship.lit = true")

    async def opened(text):
        uri = (tmp_path / "night.rules").as_uri()
        client.text_document_did_open(
            types.DidOpenTextDocumentParams(types.TextDocumentItem(uri, "orlop", 1, text))
        )
        await client.wait_for_notification(types.TEXT_DOCUMENT_PUBLISH_DIAGNOSTICS)
        return types.TextDocumentIdentifier(uri)

    return opened


def place(text, needle):
    """The position just inside the last occurrence of some text."""
    before = text[: text.rindex(needle)].split("\n")
    return types.Position(len(before) - 1, len(before[-1]) + 1)


async def test_diagnostics_follow_the_typing(client, opened):
    document = await opened(
        (RULE + "    param spare = 1\n").replace("gun_roll", "gun_rol").replace("    ", "\t")
    )
    error, warning = client.diagnostics[document.uri][:2]
    assert "Did you mean 'gun_roll'" in error.message
    assert error.range == types.Range(types.Position(6, 8), types.Position(6, 15))
    assert warning.severity == types.DiagnosticSeverity.Warning
    client.text_document_did_change(
        types.DidChangeTextDocumentParams(
            types.VersionedTextDocumentIdentifier(2, document.uri),
            [types.TextDocumentContentChangeWholeDocument(RULE)],
        )
    )
    await client.wait_for_notification(types.TEXT_DOCUMENT_PUBLISH_DIAGNOSTICS)
    assert list(client.diagnostics[document.uri]) == []


COMPLETIONS = {
    "    modify ": ("gun_roll", "fire"),
    "    forbid fi": ("fire", "gun_roll"),
    "    forbid fire when ": ("range", "inflict"),
    "    forbid fire when firer.": ("lit", "clockwise"),
    "    forbid fire when firer.hull.": ("category", "facing"),
    '    forbid fire when firer.hull == "': ("sloop", "port"),
    "        ": ("multiply", "let"),
    "        add ": ("penalty", "modify"),
    "    ": ("forbid", "let"),
    "    for ": ("ship-of-the-line", "forbid"),
    "    phase dusk after ": ("firing", "raking"),
    "    conflicts ": ("raking", "firing"),
    "    add ": ("hull", "raking"),
    "    change hull sloop:\n        ": ("broadside", "let"),
    "    on round_start:\n        ": ("inflict", "distance"),
    "    on round_start:\n        for each_one in ships:\n            if each_one.": (
        "dazzled",
        "category",
    ),
    "": ("preset", "modify"),
}


async def test_completion_offers_what_fits(client, opened):
    for typed, (wanted, unwanted) in COMPLETIONS.items():
        rows = (RULE + typed).split("\n")
        document = await opened(RULE + typed)
        position = types.Position(len(rows) - 1, len(rows[-1]))
        items = await client.text_document_completion_async(
            types.CompletionParams(document, position)
        )
        labels = [item.label for item in items]
        assert (wanted in labels, unwanted in labels) == (True, False), typed


async def test_hover_explains_a_word(client, opened):
    document = await opened(RULE)
    hover = await client.text_document_hover_async(
        types.HoverParams(document, place(RULE, "gun_roll"))
    )
    assert "The bonus to each die" in hover.contents.value
    assert (
        await client.text_document_hover_async(types.HoverParams(document, place(RULE, "when")))
        is None
    )


async def test_a_name_leads_to_its_definition_in_any_file(client, opened):
    document = await opened(RULE)
    for word, file, line in [
        ("penalty", "night", 3),
        ("dazzled", "night", 4),
        ("lit", "lanterns", 2),
        ("lanterns", "lanterns", 0),
    ]:
        found = await client.text_document_definition_async(
            types.DefinitionParams(document, place(RULE, word))
        )
        assert (found.uri.rpartition("/")[2], found.range.start.line) == (f"{file}.rules", line)


async def test_formatting_replaces_the_text(client, opened):
    document = await opened(RULE.replace("    ", "  ").replace(" = ", "="))
    options = types.FormattingOptions(tab_size=4, insert_spaces=True)
    (edit,) = await client.text_document_formatting_async(
        types.DocumentFormattingParams(document, options)
    )
    assert edit.new_text == RULE


async def test_another_ruleset_is_served_from_its_own_vocabulary(client, opened):
    text = "rule fog:\n    for flying-colors\n    modify rake_roll:\n        add 1\n"
    document = await opened(text)
    assert list(client.diagnostics[document.uri]) == []
    hover = await client.text_document_hover_async(
        types.HoverParams(document, place(text, "rake_roll"))
    )
    assert "the roll for a rake" in hover.contents.value


def stretch(text, needle):
    """The range of the last occurrence of some text, counted as the protocol says."""

    def position(before):
        lines = re.split(r"\r\n|\r|\n", before)
        return types.Position(len(lines) - 1, len(lines[-1].encode("utf-16-le")) // 2)

    start = text.rindex(needle)
    return types.Range(position(text[:start]), position(text[: start + len(needle)]))


AWKWARD = ["Ne\u0301re\u0301ide", "\t\t", "\U0001f6a2", "\u200b\ufeff", "\xa0", "\u1100\u1161"]
ODD_BREAKS = ["\u2028", "\u2029", "\r\r\n", "\r", "\r\n"]


def awkward(words, end="\n"):
    return (
        f"\ufeffrule night:{end}\tfor ship-of-the-line{end}"
        f"\tparam\u200b penalty = 1{end}"
        f'\tmodify gun_roll when firer.name == "{words}" and \u200bpenalty\u200b > range:{end}'
        f"\t\tadd 1{end}"
    )


async def test_everything_is_in_place_whatever_comes_before_it(client, opened):
    for text in [*map(awkward, AWKWARD), *(awkward("a", end) for end in ODD_BREAKS)]:
        faulty = text.replace("range", "rnage")
        document = await opened(faulty)
        assert client.diagnostics[document.uri][0].range == stretch(faulty, "rnage"), ascii(text)
        await opened(text)
        word = stretch(text, "penalty")
        for cursor in (word.start, word.end):
            hover = await client.text_document_hover_async(types.HoverParams(document, cursor))
            assert hover.range == word, ascii(text)
        found = await client.text_document_definition_async(
            types.DefinitionParams(document, word.start)
        )
        assert found.range == stretch(text.partition(" = 1")[0], "penalty"), ascii(text)
        await opened(text := text.replace("range", "firer.at"))
        items = await client.text_document_completion_async(
            types.CompletionParams(document, stretch(text, "firer.").end)
        )
        assert "facing" in [item.label for item in items], ascii(text)


async def test_a_definition_in_another_file_is_in_place(client, opened, tmp_path):
    other = "rule lanterns:\u2028\tfor ship-of-the-line\n\tstate\u200b ship.lit = true\n"
    (tmp_path / "lanterns.rules").write_text(other, encoding="utf-8")
    found = await client.text_document_definition_async(
        types.DefinitionParams(await opened(RULE), place(RULE, "lit"))
    )
    assert found.range == stretch(other, "lit")


async def edited(client, document, where, text):
    client.text_document_did_change(
        types.DidChangeTextDocumentParams(
            types.VersionedTextDocumentIdentifier(2, document.uri),
            [types.TextDocumentContentChangePartial(where, text)],
        )
    )
    await client.wait_for_notification(types.TEXT_DOCUMENT_PUBLISH_DIAGNOSTICS)


async def format_edits(client, document):
    options = types.FormattingOptions(tab_size=4, insert_spaces=True)
    return await client.text_document_formatting_async(
        types.DocumentFormattingParams(document, options)
    )


async def test_an_edit_below_a_line_separator_survives_formatting(client, opened):
    text = "# One.\u2028# Two\xa0\U0001f6a2.\n" + RULE
    document = await opened(text)
    await edited(client, document, stretch(text, " = 1"), "=3")
    (edit,) = await format_edits(client, document)
    assert edit.new_text == text.replace("\u2028", "\n").replace(" = 1", " = 3")
    assert edit.range == stretch(text, text)


async def test_a_control_character_is_underlined_and_does_not_end_a_line(client, opened):
    for control in "\x0b\x0c\x1c\x85":
        text = f"# \te\u0301{control}\n{RULE}"
        document = await opened(text)
        await edited(client, document, stretch(text, " = 1"), "=3")
        assert client.diagnostics[document.uri][0].range == stretch(text, control)
        assert await format_edits(client, document) is None
        await edited(client, document, stretch(text, control), "")
        (edit,) = await format_edits(client, document)
        assert edit.new_text == text.replace(control, "").replace(" = 1", " = 3")


async def test_a_tidy_file_with_windows_line_endings_needs_no_edit(client, opened):
    assert list(await format_edits(client, await opened(RULE.replace("\n", "\r\n")))) == []
