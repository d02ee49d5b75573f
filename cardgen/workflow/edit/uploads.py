"""Takes a picture or a font from the page into the project, unless a build could not use it."""

import base64
import posixpath
from collections.abc import Collection
from dataclasses import replace

from cardgen.diagnostics import Report
from cardgen.layout import pictures
from cardgen.layout.text import catalog, fonts
from cardgen.load.names import slug
from cardgen.load.project import Project
from cardgen.workflow.edit.files.pending import PendingFiles
from cardgen.workflow.edit.refusal import RefusedEdit
from cardgen.workflow.preview.snapshot import Json


def add_picture(project: Project, files: PendingFiles, upload: Json) -> str:
    """Return the picture's path from the project's folder."""
    name = _add(files, upload, "art", pictures.SUFFIXES, "picture. Use PNG, JPEG, WebP or SVG")
    report = Report()
    pictures.Pictures(replace(project, files=files), report).open(name, project.where)
    for fault in (fault for fault in report.entries if fault.severity == "error"):
        raise RefusedEdit(f"{fault.message}. {fault.hint}")
    return name


def add_font(project: Project, files: PendingFiles, upload: Json) -> str:
    """Return the name of the font's family."""
    name = _add(files, upload, fonts.FOLDER, catalog.SUFFIXES, "font. Use a .ttf or an .otf file")
    family = fonts.Fonts(replace(project, files=files), Report()).lookup(name)
    if not family:
        raise RefusedEdit(f"'{upload['name']}' is damaged, or is no font. Try another file.")
    return family[0].family


def _add(
    files: PendingFiles, upload: Json, folder: str, suffixes: Collection[str], wanted: str
) -> str:
    stem, suffix = posixpath.splitext(posixpath.basename(upload["name"].replace("\\", "/")))
    if suffix.lower() not in suffixes:
        raise RefusedEdit(f"'{upload['name']}' is no {wanted}.")
    name = f"{folder}/{slug(stem, folder)}{suffix.lower()}"
    return files.add(name, base64.b64decode(upload["data"]), reuses=True)
