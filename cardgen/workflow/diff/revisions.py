"""The project as it was. Git is only asked for objects, so no hook, filter or index is touched."""

import os
import re
import shutil
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from cardgen.diagnostics import WrongUsage
from cardgen.layout.pictures import SUFFIXES as PICTURES
from cardgen.layout.text.catalog import SUFFIXES as FONTS
from cardgen.load.cards.sources import DATA_SUFFIXES
from cardgen.load.files import MAX_FILE_BYTES, Files, file_hash
from cardgen.load.loader import project_file

_READABLE = (*DATA_SUFFIXES, *PICTURES, *FONTS, "")
_LFS_POINTER = re.compile(rb"version https://git-lfs\S+\s+oid sha256:([0-9a-f]{64})\s")
_LINK, _SUBMODULE = "120000", "160000"


class OldProject(NamedTuple):
    path: Path | None  # None where the project did not exist yet
    root: Path | None
    notes: list[str]


class _Entry(NamedTuple):
    mode: str
    object: str
    name: str


@contextmanager
def old_project(revision: str, path: Path, files: Files) -> Iterator[OldProject]:
    """Yield where the old project lies. *files* holds what the present one has read."""
    name = project_file(path).name
    commit = _commit(revision, files.folder)
    other = Path(revision)
    # A folder of pictures called `main` must not hide the branch.
    if os.path.exists(revision) and ((other / name).is_file() or project_file(other).is_file()):
        if commit:
            raise WrongUsage(f"'{revision}' is both a revision and a path; write ./{revision}")
        old = other / name if path.is_file() and (other / name).is_file() else other
        yield OldProject(old, _root_of(old, files), [])
        return
    if commit is None:
        raise WrongUsage(_not_found(revision, name, files.folder))
    top = Path(os.fsdecode(_git(files.folder, "rev-parse", "--show-toplevel") or b"").rstrip("\n"))
    base = files.root if files.folder.is_relative_to(files.root) else files.folder
    with tempfile.TemporaryDirectory(prefix="cardgen-") as scratch:
        mirror = Path(scratch).resolve()
        inner = base if base.is_relative_to(top) else top
        untracked_files = _untracked(files, top.resolve(), base)
        if files.folder / name in untracked_files:
            raise WrongUsage(f"git ignores {name}, so it has no history; give a folder instead")
        for file in untracked_files:
            (mirror / file.relative_to(base)).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(file, mirror / file.relative_to(base))
        _export(inner, commit, mirror / inner.relative_to(base))
        notes = _untracked_note([files.name(file) for file in untracked_files])
        folder = mirror / files.folder.relative_to(base)
        old = folder if path.is_dir() else folder / name
        if not project_file(old).is_file():
            yield OldProject(None, None, [f"{revision} has no {name} here, so every card is new"])
        else:
            yield OldProject(old, mirror, notes)


def revision_names(folder: Path) -> list[str]:
    refs = _git(folder, "for-each-ref", "--format=%(refname:short)") or b""
    return ["HEAD", *refs.decode(errors="replace").split()]


def _root_of(old: Path, files: Files) -> Path:
    """A copy of the project may reach as many folders up as the project does."""
    folder = (old if old.is_dir() else old.parent).resolve()
    if folder.is_relative_to(files.root) or not files.folder.is_relative_to(files.root):
        return files.root
    return (folder / os.path.relpath(files.root, files.folder)).resolve()


def _git(folder: Path, *arguments: str, given: bytes = b"") -> bytes | None:
    try:
        done = subprocess.run(_command(folder, *arguments), input=given, capture_output=True)
    except (OSError, ValueError):
        return None
    return None if done.returncode else done.stdout


def _command(folder: Path, *arguments: str) -> list[str]:
    return ["git", "-C", str(folder), "-c", "core.fsmonitor=false", *arguments]


def _commit(revision: str, folder: Path) -> str | None:
    if revision.startswith("-"):
        return None
    # In two steps, since a suffix would become part of a search such as ":/first print".
    for suffix in ("", "^{commit}"):
        found = _git(folder, "rev-parse", "--verify", "--quiet", revision + suffix)
        if not found or found.startswith(b"^"):
            return None
        revision = found.decode().strip()
    return revision


def _not_found(revision: str, name: str, folder: Path) -> str:
    if revision and os.path.isdir(revision):
        return f"the folder '{revision}' has no {name}"
    if shutil.which("git") is None:
        return f"'{revision}' is no folder, and git is not installed"
    if _git(folder, "rev-parse", "--git-dir") is None:
        return f"'{revision}' is no folder, and the project is not in a git repository"
    shallow = _git(folder, "rev-parse", "--is-shallow-repository") == b"true\n"
    hint = "; this clone is shallow, so run 'git fetch --unshallow'" if shallow else ""
    return f"'{revision}' is neither a git revision nor a folder{hint}"


def _untracked(files: Files, top: Path, base: Path) -> list[Path]:
    """Return the files in use that git has no history of, such as large art that it ignores."""
    used = [path for path in files.content_read() if path.is_relative_to(base)]
    used = [path for path in used if path.is_file()]
    arguments = ("ls-files", "-z", "--others", "--ignored", "--exclude-standard", "--directory")
    ignored = {top / os.fsdecode(name) for name in (_git(top, *arguments) or b"").split(b"\0")}
    ignored.discard(top)
    return sorted(
        path
        for path in used
        if not path.is_relative_to(top) or not ignored.isdisjoint((path, *path.parents))
    )


def _untracked_note(names: list[str]) -> list[str]:
    more = f" and {len(names) - 3:,} more" if len(names) > 3 else ""
    return [f"git has no history of {', '.join(names[:3])}{more}: taken as unchanged"][: len(names)]


def _export(folder: Path, commit: str, into: Path) -> None:
    """Write what *folder* held at *commit*, but for files that cardgen could not read."""
    entries = list(_entries(folder, commit))
    links: dict[Path, bytes] = {}
    command = _command(folder, "cat-file", "--batch")
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as git:
        for entry in entries:
            place = into / entry.name
            with suppress(OSError):  # A name that this system forbids matters only if it is used.
                place.parent.mkdir(parents=True, exist_ok=True)
                if entry.mode == _LINK:
                    links[place] = _blob(git, entry)
                elif entry.mode != _SUBMODULE:
                    place.write_bytes(_resolve_lfs_pointer(_blob(git, entry), folder, entry.name))
                elif (folder / entry.name / ".git").exists():
                    _export(folder / entry.name, entry.object, place)
    # Links come last, and never below another, so that nothing is written through one.
    for place, target in links.items():
        with suppress(OSError, ValueError):
            place.symlink_to(os.fsdecode(target))


def _entries(folder: Path, commit: str) -> Iterator[_Entry]:
    for line in (_git(folder, "ls-tree", "-r", "-l", "-z", commit) or b"").split(b"\0")[:-1]:
        facts, _, raw = line.partition(b"\t")
        mode, _, object_name, size = facts.decode().split()
        name = PurePosixPath(os.fsdecode(raw))
        if name.is_absolute() or ".." in name.parts or Path(name).parts != name.parts:
            continue
        is_readable = name.suffix.lower() in _READABLE and size.isdigit()
        if mode in (_LINK, _SUBMODULE) or (is_readable and int(size) <= MAX_FILE_BYTES):
            yield _Entry(mode, object_name, str(name))


def _blob(git: "subprocess.Popen[bytes]", entry: _Entry) -> bytes:
    assert git.stdin and git.stdout
    git.stdin.write(f"{entry.object}\n".encode())
    git.stdin.flush()
    header = git.stdout.readline().split()
    if len(header) != 3:
        raise WrongUsage(f"git cannot read {entry.name} at that revision")
    return git.stdout.read(int(header[2]) + 1)[:-1]


def _resolve_lfs_pointer(data: bytes, folder: Path, name: str) -> bytes:
    """Return the file that a Git LFS pointer stands for, if it is on this computer."""
    pointer = _LFS_POINTER.match(data)
    if pointer is None:
        return data
    key = pointer[1].decode()
    if file_hash(folder / name) == key:
        return (folder / name).read_bytes()
    store = os.fsdecode(_git(folder, "rev-parse", "--git-common-dir") or b"").rstrip("\n")
    stored = folder / store / "lfs/objects" / key[:2] / key[2:4] / key
    return stored.read_bytes() if stored.is_file() else data
