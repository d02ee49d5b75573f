"""The editor without its server or its page: requests go in, and files come out."""

from cardgen.load.source import ProjectSource
from cardgen.workflow.edit.editor import Editor, cannot_be_edited
from cardgen.workflow.preview.snapshot import Snapshot
from cardgen.workflow.preview.state import PreviewState


class Editing:
    def __init__(self, folder, card=None, side="face", **source):
        self.folder, source = folder, ProjectSource(folder, **source)
        state = PreviewState(source, cannot_be_edited)
        state.adopt(Snapshot(source))
        self.editor = Editor(state)
        self.view = self.editor.view({"card": card, "side": side})

    def request(self, *changes, **more):
        shown = {key: self.view[key] for key in ("card", "index", "side", "files")}
        return {**shown, "changes": list(changes), **more}

    def do(self, action, /, **change):
        flags = {key: change.pop(key) for key in ("atSource", "mayReplace") if key in change}
        return self.write({"do": action, **change}, **flags)

    def write(self, *changes, **more):
        self.view = self.editor.write(self.request(*changes, **more))
        return self.view

    def undo(self, redo=False):
        self.view = self.editor.undo(self.request(redo=redo))

    def box(self, id):
        return next(one["box"] for one in self.view["boxes"] if one["id"] == id)

    def text(self, name):
        return (self.folder / name).read_text(encoding="utf-8")


def files_of(folder):
    """Return every file's bytes, and None for each folder."""
    return {
        path.relative_to(folder).as_posix(): path.read_bytes() if path.is_file() else None
        for path in folder.rglob("*")
    }
