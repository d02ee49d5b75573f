import os
import random

import pytest

from cardgen.load import user_cache
from cardgen.load.user_cache import PIXELS, read_bytes, trim, write_bytes

ENTRY, LIMIT = 20_000, 1_000_000


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv("CARDGEN_CACHE", str(tmp_path))
    monkeypatch.setattr(user_cache, "_MOST_PIXEL_BYTES", LIMIT)
    return tmp_path / PIXELS


def size(folder):
    return sum(file.stat().st_size for file in folder.iterdir())


def test_the_cache_stays_near_its_limit_during_a_build_and_within_it_afterwards(folder):
    rng = random.Random(1)
    write_bytes("builds", "last", b"kept")
    for number in range(300):
        write_bytes(PIXELS, str(number), rng.randbytes(ENTRY))
        assert size(folder) < 2 * LIMIT
    trim()
    assert 0.9 * LIMIT < size(folder) <= LIMIT
    assert read_bytes("builds", "last") == b"kept"


def test_the_entry_that_goes_is_the_one_used_longest_ago(folder):
    for key in ("read", "unread"):
        write_bytes(PIXELS, key, bytes(400_000))
    for file in folder.iterdir():
        os.utime(file, (0, 0))
    assert read_bytes(PIXELS, "read")
    write_bytes(PIXELS, "new", bytes(400_000))
    trim()
    assert [key for key in ("read", "unread", "new") if read_bytes(PIXELS, key)] == ["read", "new"]


def test_a_damaged_entry_is_ignored(folder):
    write_bytes(PIXELS, "key", b"content")
    (file,) = folder.iterdir()
    whole = file.read_bytes()
    for damaged in (b"", whole[:-1], whole[:-1] + b"?", b"?" + whole[1:]):
        file.write_bytes(damaged)
        assert read_bytes(PIXELS, "key") is None
