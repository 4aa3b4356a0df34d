import shutil

import pytest

from .support import DATA_DIRECTORY, RECORDINGS_DIRECTORY, SURVEYS_URL, run_object_store


@pytest.fixture(scope="session")
def compatibility_store():
    """An S3 server with the stored recordings at the URLs that they were scored from."""
    with run_object_store() as store:
        store.upload_directory(RECORDINGS_DIRECTORY, SURVEYS_URL)
        yield store


@pytest.fixture
def copy_fixture(tmp_path):
    """Copy a directory of `data/` into the test's temporary directory, and return the copy."""
    return lambda name: shutil.copytree(DATA_DIRECTORY / name, tmp_path / name)


@pytest.fixture
def inventory_directory(copy_fixture, compatibility_store, monkeypatch):
    """A copy of the format 2 inventory. Its `s3://` sources resolve to the loopback server."""
    for name, value in compatibility_store.environment.items():
        monkeypatch.setenv(name, value)
    return copy_fixture("inventory-format-2")
