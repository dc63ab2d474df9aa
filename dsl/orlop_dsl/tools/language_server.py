"""The language server, which gives editors the checker, completion and the formatter."""

import re
from bisect import bisect_right
from importlib.metadata import version
from pathlib import Path

from lsprotocol import types
from pygls.lsp.server import LanguageServer

from orlop import OrlopError, Source
from orlop._base import LARGEST_FILE, Location, decode, read_bytes
from orlop._registry import installed
from orlop._rules import RULES_SUFFIX
from orlop_dsl.tools.as_typed import AsTyped
from orlop_dsl.tools.formatter import formatted
from orlop_dsl.tools.open_file import OpenFile

_END_OF_LINE = re.compile(r"\r\n|\r|\n")
# For each way that an editor may count along a line: the codec, and the bytes in one step.
_UNITS = {"utf-8": ("utf-8", 1), "utf-16": ("utf-16-le", 2), "utf-32": ("utf-32-le", 4)}


class _Text:
    """Text with its positions as the protocol has them. pygls would also end a line at U+2028."""

    def __init__(self, text: str, encoding: str) -> None:
        self.text = text
        self.typed = AsTyped(text)
        self._codec, self._step = _UNITS[encoding]
        self._lines = _END_OF_LINE.split(text)
        self._starts = [0, *(found.end() for found in _END_OF_LINE.finditer(text))]

    def offset(self, position: types.Position) -> int:
        if position.line >= len(self._lines):
            return len(self.text)
        line = self._lines[position.line]
        passed = bisect_right(
            range(len(line)), position.character, key=lambda last: self._length(line[: last + 1])
        )
        return self._starts[position.line] + passed

    def position(self, offset: int) -> types.Position:
        line = bisect_right(self._starts, offset) - 1
        return types.Position(line, self._length(self.text[self._starts[line] : offset]))

    def range(self, where: Location) -> types.Range:
        start = where.column - 1
        offsets = self.typed.offsets(where.line - 1, start, start + max(where.width, 1))
        return types.Range(*map(self.position, offsets))

    def after(self, change: types.TextDocumentContentChangeEvent) -> str:
        if not isinstance(change, types.TextDocumentContentChangePartial):
            return change.text
        start, end = self.offset(change.range.start), self.offset(change.range.end)
        return self.text[:start] + change.text + self.text[end:]

    def _length(self, text: str) -> int:
        return len(text.encode(self._codec, "surrogatepass")) // self._step


class _Buffer(OpenFile):
    """An open file, with its places as the protocol has them."""

    def __init__(self, path: Path, text: _Text) -> None:
        super().__init__(path.name, text.text, installed(), path.parent)
        self.text = text

    def range(self, where: Location | None) -> types.Range:
        if where is None or where.source.name != self.source.name:
            return types.Range(types.Position(0, 0), types.Position(0, 0))
        return self.text.range(where)

    def diagnostic(self, fault: OrlopError, severity: types.DiagnosticSeverity) -> types.Diagnostic:
        elsewhere = fault.where and fault.where.source.name != self.source.name
        message = f"{fault.where}: {fault.message}" if elsewhere else fault.message
        return types.Diagnostic(self.range(fault.where), message, severity, source="orlop")


def create_server() -> LanguageServer:
    # pygls would apply a part of a change at the wrong line, and can alter its range in doing so.
    server = LanguageServer(
        "orlop", version("orlop"), text_document_sync_kind=types.TextDocumentSyncKind.Full
    )
    opened: dict[str, str] = {}

    def measured(text: str) -> _Text:
        return _Text(text, server.workspace.position_encoding or "utf-16")

    def path_of(uri: str) -> Path:
        return Path(server.workspace.get_text_document(uri).path)

    def text_of(uri: str) -> _Text:
        return measured(opened[uri] if uri in opened else _saved(path_of(uri)))

    def buffer(uri: str) -> _Buffer:
        return _Buffer(path_of(uri), text_of(uri))

    def publish(uri: str, diagnostics: list[types.Diagnostic]) -> None:
        server.text_document_publish_diagnostics(types.PublishDiagnosticsParams(uri, diagnostics))

    def diagnose(uri: str) -> None:
        text = buffer(uri)
        found = [
            text.diagnostic(each, types.DiagnosticSeverity.Error) for each in text.report.faults
        ]
        found += [
            text.diagnostic(each, types.DiagnosticSeverity.Warning) for each in text.report.warnings
        ]
        publish(uri, found)

    @server.feature(types.TEXT_DOCUMENT_DID_OPEN)
    def take_in(params: types.DidOpenTextDocumentParams) -> None:
        opened[params.text_document.uri] = params.text_document.text
        diagnose(params.text_document.uri)

    @server.feature(types.TEXT_DOCUMENT_DID_CHANGE)
    def follow(params: types.DidChangeTextDocumentParams) -> None:
        uri = params.text_document.uri
        for change in params.content_changes:
            opened[uri] = text_of(uri).after(change)
        diagnose(uri)

    @server.feature(types.TEXT_DOCUMENT_DID_CLOSE)
    def forget(params: types.DidCloseTextDocumentParams) -> None:
        opened.pop(params.text_document.uri, None)
        publish(params.text_document.uri, [])

    @server.feature(
        types.TEXT_DOCUMENT_COMPLETION, types.CompletionOptions(trigger_characters=[".", '"'])
    )
    def complete(params: types.CompletionParams) -> list[types.CompletionItem]:
        text = buffer(params.text_document.uri)
        return [
            types.CompletionItem(
                each.text,
                kind=types.CompletionItemKind[each.kind.title()],
                detail=each.about.partition("\n")[0] or None,
                documentation=each.about.partition("\n")[2] or None,
            )
            for each in text.suggestions(text.text.offset(params.position))
        ]

    @server.feature(types.TEXT_DOCUMENT_HOVER)
    def hover(params: types.HoverParams) -> types.Hover | None:
        text = buffer(params.text_document.uri)
        meaning = text.meaning_at(text.text.offset(params.position))
        if meaning is None:
            return None
        # Plain text, because a rule's own words must not be read as markup.
        content = types.MarkupContent(types.MarkupKind.PlainText, meaning.about)
        return types.Hover(
            content, types.Range(*map(text.text.position, (meaning.start, meaning.end)))
        )

    @server.feature(types.TEXT_DOCUMENT_DEFINITION)
    def definition(params: types.DefinitionParams) -> types.Location | None:
        text = buffer(params.text_document.uri)
        meaning = text.meaning_at(text.text.offset(params.position))
        where = meaning.definition if meaning else None
        if where is None:
            return None
        if where.source == text.source or where.source.folder is None:
            return types.Location(params.text_document.uri, text.range(where))
        path = (where.source.folder / Path(where.source.name).name).resolve()
        return types.Location(path.as_uri(), measured(_saved(path)).range(where))

    @server.feature(types.TEXT_DOCUMENT_FORMATTING)
    def lay_out(params: types.DocumentFormattingParams) -> list[types.TextEdit] | None:
        old = text_of(params.text_document.uri)
        try:
            new = formatted(Source(RULES_SUFFIX, old.text))
        except OrlopError:
            return None
        if "\r\n" in old.text:
            new = new.replace("\n", "\r\n")
        whole = types.Range(old.position(0), old.position(len(old.text)))
        return [] if new == old.text else [types.TextEdit(whole, new)]

    return server


def _saved(path: Path) -> str:
    try:
        return decode(read_bytes(path, LARGEST_FILE), path.name)
    except OrlopError:
        return ""
