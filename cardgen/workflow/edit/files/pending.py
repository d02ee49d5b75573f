"""The project's files as they would be after a change, which nothing has written yet."""

import posixpath
from pathlib import Path

from cardgen.diagnostics import Report, Where
from cardgen.load.files import Files, content_hash
from cardgen.load.names import numbered
from cardgen.workflow.edit.files.history import FileChange, read_if_there
from cardgen.workflow.edit.files.text_file import TextFile
from cardgen.workflow.edit.files.yaml_file import YamlFile
from cardgen.workflow.edit.refusal import RefusedEdit


class PendingFiles(Files):
    """Layouts read through this, so a change is laid out before it is written, or without that."""

    def __init__(self, files: Files, known: dict[str, str] | None = None) -> None:
        """*known* has the hash of each file as the user last saw it."""
        super().__init__(files.folder, files.root)
        self.encodings = dict(files.encodings)
        self._known = known
        self._originals: dict[Path, bytes | None] = {}
        self._texts: dict[Path, TextFile] = {}
        self._yaml: dict[Path, YamlFile] = {}
        self._added: dict[Path, bytes] = {}

    def exists(self, name: str) -> bool:
        return self.locate(name) in self._added or super().exists(name)

    def listing(self, name: str, report: Report | None = None) -> list[str]:
        added = (self.name(path) for path in self._added)
        return [
            *super().listing(name, report),
            *(one for one in added if one.startswith(f"{name}/")),
        ]

    def read(self, path: Path, where: Where, report: Report) -> bytes | None:
        data = self._texts[path].data if path in self._texts else self._added.get(path)
        if data is None:
            return super().read(path, where, report)
        self.seen[path] = content_hash(data)
        return data

    def is_writable(self, name: str) -> bool:
        """Tell whether a file lies in the project's own folder. --root widens only the reading."""
        path = self.locate(name)
        return path is not None and path.is_relative_to(self.folder)

    def text(self, name: str) -> TextFile:
        path = self._own(name)
        if path not in self._texts:
            data = self._added.get(path)
            if data is None:
                data = self._originals[path] = read_if_there(path)
                if data is None or self._is_new_to_user(path, data):
                    raise changed_on_disk(name)
            self._texts[path] = TextFile(name, data, self.encodings.get(name))
        return self._texts[path]

    def yaml(self, name: str) -> YamlFile:
        path = self._own(name)
        if path not in self._yaml:
            self._yaml[path] = YamlFile(self.text(name))
        return self._yaml[path]

    def add(self, name: str, data: bytes, reuses: bool = False) -> str:
        """Add a file under *name* or a numbered one, and return that. A twin may be reused."""
        stem, suffix = posixpath.splitext(name)
        for each in numbered(stem):
            name = each + suffix
            path = self._own(name)
            if not path.exists() and path not in self._added:
                self._added[path], self._originals[path] = data, None
                break
            if reuses and path.is_file() and path.read_bytes() == data:
                break
        return name

    def changes(self) -> list[FileChange]:
        now = self._added | {path: file.data for path, file in self._texts.items()}
        return [
            FileChange(self.name(path), path, self._originals[path], data)
            for path, data in now.items()
            if data != self._originals[path]
        ]

    def anchors_changed(self) -> list[str]:
        return sorted({name for file in self._yaml.values() for name in file.anchors_changed})

    def _is_new_to_user(self, path: Path, data: bytes) -> bool:
        return self._known is not None and self._known.get(self.name(path)) != content_hash(data)

    def _own(self, name: str) -> Path:
        path = self.locate(name)
        if path is None or not self.is_writable(name):
            raise RefusedEdit(
                f"{name} lies outside the project, and the editor writes only inside it. "
                "Override the value here, or move the file into the project."
            )
        return path


def changed_on_disk(name: str) -> RefusedEdit:
    return RefusedEdit(f"{name} has changed on disk, so it was left alone. Make the change again.")
