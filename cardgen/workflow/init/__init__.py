"""A new project: the starter, a whole game, or one around the user's own spreadsheet."""

import json
import os
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple, TypeAlias

from cardgen.diagnostics import Diagnostic, Report
from cardgen.frame.model import Size
from cardgen.load.source import ProjectSource

# This maps each name in the new project to its bytes, or to a file to copy.
Contents: TypeAlias = dict[str, bytes | Path]

GAMES = {"starter": "examples/starter", "senruo": "", "empty-throne": "examples/empty-throne"}
_PARTS = ("cards.yaml", "cards.csv", "rules.md", "art", "data", "fonts", "layouts")
_SCHEMA_LINE = "# yaml-language-server: $schema={}\n"


class InitError(Exception):
    """Nothing was written. The message is for the user."""


class SpreadsheetError(Exception):
    def __init__(self, diagnostics: list[Diagnostic]) -> None:
        self.diagnostics = diagnostics


class InitResult(NamedTuple):
    files: list[str]
    notes: list[str]
    diagnostics: list[Diagnostic]  # These are the spreadsheet's doubts, and its rows with errors.


def start(
    folder: Path,
    source: str | Path,
    encoding: str | None = None,
    sheets: tuple[str, ...] = (),
    columns: tuple[tuple[str, str], ...] = (),
    size: Size | None = None,
    grid: tuple[int, int] | None = None,
    look: str | None = None,
    for_editor: bool = False,
) -> InitResult:
    """Write a project into *folder*, from one of `GAMES`, a spreadsheet or finished cards."""
    notes: list[str] = []
    faults: list[Diagnostic] = []
    if isinstance(source, Path):
        from cardgen.workflow.init.from_finished import is_finished, project_from_finished
        from cardgen.workflow.init.from_spreadsheet import project_from_spreadsheet

        bare = ProjectSource(source, encoding=encoding, sheets=sheets, columns=columns)
        bare = bare._replace(size=size, grid=grid, look=look)
        if is_finished(source):
            if look:
                raise InitError("--look does not apply to finished cards, which print as they are.")
            contents, notes, faults = project_from_finished(bare, folder)
        else:
            contents, notes, faults = project_from_spreadsheet(bare, for_editor)
    elif size or grid:
        raise InitError("--size and --grid apply only to cards of your own, which --from names.")
    elif encoding or sheets or columns or look:
        flags = {"--encoding": encoding, "--sheet": sheets, "--column": columns, "--look": look}
        flag = next(name for name, value in flags.items() if value)
        raise InitError(f"{flag} applies only to a spreadsheet, which --from names.")
    else:
        contents = _game(source)
        if source == "starter":
            contents |= with_schemas(contents, _game_folder(source))
    if not os.path.lexists(folder / ".gitignore"):
        contents[".gitignore"] = b"/build/\n"
    # A spreadsheet and its art may lie in the folder already.
    new = {name: item for name, item in contents.items() if not _is_there(item, folder / name)}
    _refuse_clashes(folder, [*new, "cards.yml"])
    try:
        write_new(folder, new)
    except OSError as error:
        raise InitError(f"cannot write {error.filename or folder}: {error.strerror}") from error
    return InitResult(sorted(new), notes, faults)


def with_schemas(contents: Contents, project: Path) -> Contents:
    """Return the schemas, and the YAML files with the line that points an editor to them."""
    from cardgen.layout.language.schema import layout_schema
    from cardgen.pipeline import load
    from cardgen.workflow.schema import project_schema

    schemas = {
        "cards": project_schema(load(ProjectSource(project), Report())),
        "layout": layout_schema(),
    }
    files: Contents = {
        f"schemas/{name}.json": json.dumps(schema, indent=2).encode() + b"\n"
        for name, schema in schemas.items()
    }
    for name, item in contents.items():
        if name == "cards.yaml" or name.startswith("layouts/"):
            schema = "schemas/cards.json" if name == "cards.yaml" else "../schemas/layout.json"
            files[name] = _SCHEMA_LINE.format(schema).encode() + _bytes(item)
    return files


def write_new(folder: Path, contents: Mapping[str, bytes | Path]) -> None:
    """Create every file or none. One that exists is never opened."""
    made: list[Path] = []
    try:
        for name, item in contents.items():
            path = folder / name
            for parent in reversed(path.parents):
                if not parent.exists():
                    parent.mkdir()
                    made.append(parent)
            with path.open("xb") as file:
                made.append(path)
                file.write(_bytes(item))
    except BaseException:
        for path in reversed(made):
            with suppress(OSError):
                path.rmdir() if path.is_dir() else path.unlink()
        raise


def _game_folder(name: str) -> Path:
    """A wheel carries the games beside this module; an editable install has the checkout."""
    packed = Path(__file__).with_name("games") / name
    return packed if packed.is_dir() else Path(__file__).parents[3] / GAMES[name]


def _game(name: str) -> Contents:
    top = _game_folder(name)
    paths = [path for part in _PARTS for path in (top / part, *sorted((top / part).rglob("*")))]
    return {path.relative_to(top).as_posix(): path for path in paths if path.is_file()}


def _bytes(item: bytes | Path) -> bytes:
    return item if isinstance(item, bytes) else item.read_bytes()


def _is_there(item: bytes | Path, path: Path) -> bool:
    return isinstance(item, Path) and os.path.exists(path) and path.samefile(item)


def _refuse_clashes(folder: Path, names: list[str]) -> None:
    taken = sorted(name for name in names if os.path.lexists(folder / name))
    if taken:
        more = f" and {len(taken) - 3} more" if len(taken) > 3 else ""
        raise InitError(
            f"{folder} already has {', '.join(taken[:3])}{more}, and init never overwrites. "
            "Choose another folder."
        )
