"""Local writes leave no temporary file."""

import errno
import os

import pytest

from raygpr.core.errors import InventoryError
from raygpr.core.storage import storage_errors, write_bytes


def test_a_full_disk_keeps_the_old_file_and_leaves_no_other(tmp_path, monkeypatch):
    def raise_disk_full(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    write_bytes(path := tmp_path / "a.json", b"old")
    monkeypatch.setattr(os, "fsync", raise_disk_full)
    with pytest.raises(InventoryError, match="free some"), storage_errors(path, InventoryError):
        write_bytes(path, b"new")
    assert (os.listdir(tmp_path), path.read_bytes()) == (["a.json"], b"old")


def test_a_write_removes_only_our_own_stale_temporary_files(tmp_path):
    stale, active, foreign = f".{'a' * 32}.part", f".{'b' * 32}.part", ".download.part"
    for name in (stale, active, foreign):
        (tmp_path / name).touch()
    for name in (stale, foreign):
        os.utime(tmp_path / name, (0, 0))
    write_bytes(tmp_path / "a.json", b"")
    assert set(os.listdir(tmp_path)) == {active, foreign, "a.json"}
