"""Loading projects in tests, and writing the spreadsheets that they load."""

import io
import zipfile
from pathlib import Path

from cardgen import pipeline
from cardgen.diagnostics import Report
from cardgen.load.cards.listing import listed_cards
from cardgen.load.source import ProjectSource
from cardgen.pipeline.sections import SECTIONS
from cardgen.validate import validate

MARK = "»"


def load_project(path, report, **options):
    return pipeline.load(ProjectSource(Path(path), **options), report)


def load(path, **options):
    """Load and validate a project without laying it out. Return it and its diagnostics."""
    report = Report()
    loaded = load_project(path, report, **options)
    validate(loaded, report, SECTIONS)
    return loaded, report.diagnostics()


def cards(path, *fields, **options):
    """Return the cards of a project without faults: whole, or as tuples of some fields."""
    loaded, faults = load(path, **options)
    assert faults == []
    listed = listed_cards(loaded, everything=True)
    if len(fields) == 1:
        return [card[fields[0]] for card in listed]
    return [tuple(card[name] for name in fields) for card in listed] if fields else listed


def assert_fault(project, text, code, message, hint, others=None):
    """Check that cards.yaml has one fault, at the place that » marks in its text."""
    before = text[: text.index(MARK)]
    place = (before.count("\n") + 1, len(before) - before.rfind("\n"))
    _, faults = load(project({"cards.yaml": text.replace(MARK, ""), **(others or {})}))
    assert [(f.code, f.file, f.line, f.column) for f in faults] == [(code, "cards.yaml", *place)]
    assert message in faults[0].message
    assert hint in faults[0].hint


def xlsx(change=None, **sheets):
    """Return a workbook as openpyxl writes it. *change* may alter it first."""
    import openpyxl

    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    if change:
        change(book)
    buffer = io.BytesIO()
    book.save(buffer)
    return buffer.getvalue()


def xls(**sheets):
    """Return a workbook in the old format. A cell may be a value with its number format."""
    import xlwt

    book = xlwt.Workbook()
    for name, rows in sheets.items():
        sheet = book.add_sheet(name)
        for row, cells in enumerate(rows):
            for column, cell in enumerate(cells):
                value, code = cell if isinstance(cell, tuple) else (cell, "General")
                sheet.write(row, column, value, xlwt.easyxf(num_format_str=code))
    buffer = io.BytesIO()
    book.save(buffer)
    return buffer.getvalue()


def zipped(parts):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return buffer.getvalue()


def unzipped(data):
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def ods(*rows):
    """Return a spreadsheet. A row is a list of cells, and each is text or else XML."""

    def cell(text):
        plain = f"<table:table-cell><text:p>{text}</text:p></table:table-cell>"
        return text if text.startswith("<table:") else plain

    def line(row):
        cells = "" if isinstance(row, str) else "".join(map(cell, row))
        return f"<table:table-row>{cells}</table:table-row>" if cells else row

    spaces = " ".join(
        f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
        for name in ("office", "table", "text")
    )
    content = (
        f"<office:document-content {spaces}><office:body><office:spreadsheet>"
        f'<table:table table:name="Deck">{"".join(map(line, rows))}</table:table>'
        "</office:spreadsheet></office:body></office:document-content>"
    )
    kind = "application/vnd.oasis.opendocument.spreadsheet"
    return zipped({"mimetype": kind, "content.xml": content})
