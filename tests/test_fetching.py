import random

import fsspec
import pytest

from raygpr.core import fetching


def test_any_ranges_give_the_files_bytes_while_pieces_come_and_go(monkeypatch):
    monkeypatch.setattr(fetching, "_KEPT_BYTES", 3000)
    monkeypatch.setattr(fetching, "_REQUEST_BYTES", 700)
    rng, fetcher = random.Random(0), fetching.Fetcher()
    for version in range(3):
        content = rng.randbytes(10_000)
        file = f"memory://fetched/{version}", version
        fsspec.filesystem("memory").pipe(file[0], content)
        for _ in range(300):
            start, stop = sorted(rng.randrange(10_001) for _ in range(2))
            fetcher.request(file, stop, min(stop + 500, 10_000))
            assert fetcher.read(file, start, stop) == content[start:stop]


def test_a_failed_request_is_not_remembered():
    fetcher, file = fetching.Fetcher(), ("memory://fetched/late", 0)
    with pytest.raises(FileNotFoundError):
        fetcher.read(file, 0, 4)
    fsspec.filesystem("memory").pipe(file[0], b"road")
    assert fetcher.read(file, 0, 4) == b"road"
