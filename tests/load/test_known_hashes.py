import hashlib
import os
import time

import pytest

from cardgen.load import files, known_hashes
from cardgen.load.files import fingerprint


@pytest.fixture
def art(tmp_path):
    path = tmp_path.resolve() / "art.png"
    path.write_bytes(bytes(600_000))
    return path


@pytest.fixture
def reads(monkeypatch):
    paths, read = [], files._read_and_hash
    monkeypatch.setattr(files, "_read_and_hash", lambda path: paths.append(path) or read(path))
    return paths


def test_a_large_file_is_read_again_only_once_it_has_changed(art, reads, monkeypatch):
    monkeypatch.setattr(known_hashes, "_SETTLED_SECONDS", -1)
    assert fingerprint(art) == fingerprint(art) == hashlib.sha256(bytes(600_000)).hexdigest()
    assert len(reads) == 1
    before = art.stat()
    time.sleep(0.02)  # The file system's clock must tick.
    art.write_bytes(b"x" * 600_000)
    if os.name == "posix":  # Elsewhere a file has no time of change that cannot be set back.
        os.utime(art, ns=(before.st_atime_ns, before.st_mtime_ns))
    assert fingerprint(art) == hashlib.sha256(b"x" * 600_000).hexdigest()


def test_a_file_that_was_saved_just_now_is_always_read(art, reads, monkeypatch):
    monkeypatch.setattr(known_hashes, "_SETTLED_SECONDS", 600)
    assert fingerprint(art) == fingerprint(art)
    assert len(reads) == 2
