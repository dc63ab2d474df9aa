"""The checker, completion and the formatter, served to editors."""

from importlib.metadata import version
from pathlib import Path

from lsprotocol import types
from pygls.lsp.server import LanguageServer
from pygls.workspace import TextDocument

from orlop.errors import Location, OrlopError, Source
from orlop.files import typed_source
from orlop.library import SUFFIX
from orlop.registry import installed
from orlop_dsl.checker import Report, check
from orlop_dsl.completion import suggestions
from orlop_dsl.formatter import formatted
from orlop_dsl.scope import Mention

_TAB = 4


class _Buffer:
    """An open file, checked. It maps between the editor's columns and the checker's."""

    def __init__(self, document: TextDocument) -> None:
        self.document = document
        self.rows = [row.rstrip("\r\n") for row in document.lines] + [""]
        path = Path(document.path)
        name = path.name if path.suffix == SUFFIX else path.name + SUFFIX
        self.source = Source(name, "")
        try:
            self.source = typed_source(name, document.source, path.parent)
            self.report = check([self.source], installed())
        except OrlopError as fault:
            self.report = Report([fault])

    def column(self, position: types.Position) -> int:
        """How many of the checker's columns lie before the cursor. It sees tabs as spaces."""
        row = self.rows[min(position.line, len(self.rows) - 1)]
        own = self.document.position_codec.position_from_client_units(self.rows, position)
        return len(row[: own.character].expandtabs(_TAB))

    def range(self, where: Location | None) -> types.Range:
        if where is None or where.source.name != self.source.name:
            return _range(0, 0, 0)
        row = self.rows[min(where.line, len(self.rows)) - 1]
        widths = [len(row[:end].expandtabs(_TAB)) for end in range(min(len(row), 500) + 1)]
        start, end = (
            sum(width < column for width in widths)
            for column in (where.column - 1, where.column - 1 + max(where.width, 1))
        )
        found = _range(where.line - 1, min(start, len(row)), min(end, len(row)))
        return self.document.position_codec.range_to_client_units(self.rows, found)

    def mention(self, position: types.Position) -> Mention | None:
        column = self.column(position) + 1
        for translation in self.report.translations:
            for mention in translation.context.findings.mentions:
                where = mention.where
                if where.line == position.line + 1 and 0 <= column - where.column <= where.width:
                    return mention
        return None

    def diagnostic(self, fault: OrlopError, severity: types.DiagnosticSeverity) -> types.Diagnostic:
        elsewhere = fault.where and fault.where.source.name != self.source.name
        message = f"{fault.where}: {fault.message}" if elsewhere else fault.message
        return types.Diagnostic(self.range(fault.where), message, severity, source="orlop")


def create_server() -> LanguageServer:
    server = LanguageServer("orlop", version("orlop"))

    def buffer(document: types.TextDocumentIdentifier) -> _Buffer:
        return _Buffer(server.workspace.get_text_document(document.uri))

    def publish(uri: str, diagnostics: list[types.Diagnostic]) -> None:
        server.text_document_publish_diagnostics(types.PublishDiagnosticsParams(uri, diagnostics))

    @server.feature(types.TEXT_DOCUMENT_DID_OPEN)
    @server.feature(types.TEXT_DOCUMENT_DID_CHANGE)
    def diagnose(params: types.DidSaveTextDocumentParams) -> None:
        text = buffer(params.text_document)
        found = [
            text.diagnostic(each, types.DiagnosticSeverity.Error) for each in text.report.faults
        ]
        found += [
            text.diagnostic(each, types.DiagnosticSeverity.Warning) for each in text.report.warnings
        ]
        publish(params.text_document.uri, found)

    @server.feature(types.TEXT_DOCUMENT_DID_CLOSE)
    def forget(params: types.DidCloseTextDocumentParams) -> None:
        publish(params.text_document.uri, [])

    @server.feature(
        types.TEXT_DOCUMENT_COMPLETION, types.CompletionOptions(trigger_characters=[".", '"'])
    )
    def complete(params: types.CompletionParams) -> list[types.CompletionItem]:
        text, position = buffer(params.text_document), params.position
        rows = text.source.text.split("\n")
        return [
            types.CompletionItem(
                each.text,
                kind=types.CompletionItemKind[each.kind.title()],
                detail=each.about.partition("\n")[0] or None,
                documentation=each.about.partition("\n")[2] or None,
            )
            for each in suggestions(
                text.report, installed(), rows, position.line + 1, text.column(position)
            )
        ]

    @server.feature(types.TEXT_DOCUMENT_HOVER)
    def hover(params: types.HoverParams) -> types.Hover | None:
        text = buffer(params.text_document)
        mention = text.mention(params.position)
        if mention is None:
            return None
        # Plain text, because a rule's own words must not be read as markup.
        content = types.MarkupContent(types.MarkupKind.PlainText, mention.about)
        return types.Hover(content, text.range(mention.where))

    @server.feature(types.TEXT_DOCUMENT_DEFINITION)
    def definition(params: types.DefinitionParams) -> types.Location | None:
        text = buffer(params.text_document)
        mention = text.mention(params.position)
        where = mention.definition if mention else None
        if where is None:
            return None
        if where.source == text.source or where.source.folder is None:
            return types.Location(params.text_document.uri, text.range(where))
        path = (where.source.folder / Path(where.source.name).name).resolve()
        start = where.column - 1
        return types.Location(path.as_uri(), _range(where.line - 1, start, start + where.width))

    @server.feature(types.TEXT_DOCUMENT_FORMATTING)
    def lay_out(params: types.DocumentFormattingParams) -> list[types.TextEdit] | None:
        document = server.workspace.get_text_document(params.text_document.uri)
        try:
            text = formatted(typed_source(document.path, document.source))
        except OrlopError:
            return None
        whole = types.Range(types.Position(0, 0), types.Position(len(document.lines), 0))
        return [] if text == document.source else [types.TextEdit(whole, text)]

    return server


def _range(line: int, start: int, end: int) -> types.Range:
    return types.Range(types.Position(line, start), types.Position(line, end))
