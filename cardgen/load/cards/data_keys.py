"""Reads the keys with which a project names a data file, and says how to read it."""

from dataclasses import replace

from cardgen.load.data_file import CARDS_IN, DataFile
from cardgen.load.encoding import ENCODING_HINT, is_encoding
from cardgen.load.names import field_name
from cardgen.load.nodes import Entries, Node, Scalar, is_null
from cardgen.load.project import Project
from cardgen.load.reader import Reader
from cardgen.load.roles.model import ROLES, SHARED_ROLES

SHEET_KEYS = ("header_row", "cards_in", "roles", "art_folders")
SOURCE_KEYS = ("file", "sheet", "sheets", "encoding", "columns", "faces", "url", *SHEET_KEYS)


def read_data_keys(
    node: Node, project: Project, reader: Reader, encoding: str | None
) -> DataFile | None:
    """Return None if the file cannot be read, which has then been reported."""
    files, report = project.files, reader.report
    spec = {"file": node}
    if isinstance(node, Entries):
        spec = reader.entries(node, SOURCE_KEYS, ["file"])
    typed = reader.text(spec.get("file"), "")
    if "://" in typed:
        hint = "Write {file: cards.csv, url: …}, then run 'cardgen pull'."
        report.add("bad-value", node.where, "a build never reads a web address", hint)
    if not typed or "://" in typed:
        return None
    where = spec["file"].where
    source = DataFile(files.relative(typed, where), where)
    if sheet := reader.text(spec.get("sheet"), ""):
        source.sheet = Scalar(sheet, spec["sheet"].where)
    source.encoding = reader.text(spec.get("encoding"), encoding)
    if source.encoding != encoding and not is_encoding(source.encoding or ""):
        reader.wrong(spec["encoding"], "an encoding", ENCODING_HINT)
        return None
    for heading, name in reader.entries(spec.get("columns")).items():
        source.columns[field_name(heading)] = field_name(reader.text(name, ""))
        source.headings[heading] = name.where
    source = _with_sheet_keys(source, spec, project, reader)
    for title, own in reader.entries(spec.get("sheets")).items():
        named = replace(source, sheet=Scalar(title, own.where), sheets=[])
        named.is_one_of_many = len(reader.entries(spec["sheets"])) > 1
        source.sheets.append(
            _with_sheet_keys(named, reader.entries(own, SHEET_KEYS), project, reader)
        )
    if url := reader.text(spec.get("url"), ""):
        project.online.append((source.name, Scalar(url.strip(), spec["url"].where)))
        if files.locate(source.name) and not files.exists(source.name):
            message = f"'{source.name}' has not been fetched yet"
            report.add("missing-file", where, message, "Run 'cardgen pull'.")
            return None
    return source


def _with_sheet_keys(
    source: DataFile, spec: dict[str, Node], project: Project, reader: Reader
) -> DataFile:
    source = replace(
        source,
        header_row=reader.whole(spec.get("header_row"), source.header_row),
        cards_in=reader.choice(spec.get("cards_in"), CARDS_IN, source.cards_in),
    )
    if not is_null(folders := spec.get("art_folders")):
        source.art_folders = [
            project.files.relative(reader.text(item, "."), item.where)
            for item in reader.items(folders)
        ]
    if "roles" in spec:
        source.roles = {}
        for heading, node in reader.entries(spec["roles"]).items():
            role = reader.choice(node, ROLES, "field")
            if role in source.roles.values() and role not in SHARED_ROLES:
                message = f"two columns have the role {role}"
                reader.report.add("duplicate-key", node.where, message, "Make one of them a field.")
            source.roles[heading] = role
            source.headings = source.headings | {heading: node.where}
    return source
