import ntpath
import os
import sys
from types import SimpleNamespace
from urllib.parse import urlsplit

import fsspec
import pytest
from makers import cor_text, northward
from recordings import counts, write_mala

import raygpr
from raygpr.core import storage
from raygpr.formats import Finder, find_sources


def write_located_line(directory):
    directory.mkdir()
    path = write_mala(directory / "a.rd3", counts((9, 1, 64)))
    path.with_suffix(".cor").write_text(cor_text([0, 8], northward([0, 8])))
    return path


@pytest.mark.parametrize("scheme", ["zip", "http", "ftp", "sftp", "simplecache::s3"])
def test_an_unsupported_scheme_is_refused_before_a_filesystem_is_made(monkeypatch, scheme):
    monkeypatch.delattr(fsspec, "get_filesystem_class")
    with pytest.raises(raygpr.SurveyError, match=f"scheme {scheme}:// is not supported"):
        find_sources(f"{scheme}://localhost/surveys")


@pytest.mark.parametrize(("scheme", "package"), [("gs", "gcsfs"), ("az", "adlfs")])
def test_a_missing_store_package_is_named(monkeypatch, scheme, package):
    monkeypatch.setitem(sys.modules, package, None)
    with pytest.raises(raygpr.SurveyError, match=f"pip install {package}"):
        find_sources(f"{scheme}://bucket/surveys")


def test_an_azure_url_keeps_its_storage_account(monkeypatch):
    class AzureStub(fsspec.AbstractFileSystem):
        protocol = ("abfs", "az")

        @classmethod
        def _strip_protocol(cls, path):
            return urlsplit(path).username + urlsplit(path).path

        @staticmethod
        def _get_kwargs_from_urls(path):
            return {"account_name": urlsplit(path).hostname.partition(".")[0]}

    monkeypatch.setattr(fsspec, "get_filesystem_class", lambda scheme: AzureStub)
    location = "roads@agency.dfs.core.windows.net/day/a.rd3"
    assert storage.absolute(f"az://{location}") == f"abfs://{location}"


@pytest.mark.parametrize("prefix", ["", "file://", "memory://"])
def test_a_name_with_two_colons_is_an_ordinary_path(tmp_path, prefix):
    directory = write_located_line(tmp_path / "G45::north").parent
    for path in list(directory.iterdir()):
        storage.write_bytes(f"{prefix}{path}", path.read_bytes())
    survey = raygpr.open_survey(f"{prefix}{directory}")
    assert (len(survey.read().samples), len(survey.track.trace)) == (9, 2)


def test_an_empty_object_with_the_name_of_a_prefix_is_a_directory_marker(tmp_path):
    for path in write_located_line(tmp_path / "day").parent.iterdir():
        storage.write_bytes(f"memory://{tmp_path}/day.zip/{path.name}", path.read_bytes())
    filesystem, root = storage.locate(f"memory://{tmp_path}")
    names = {f"{root}/day.zip/{name}" for name in ("a.rd3", "a.rad")}
    entries = {name: filesystem.info(name) for name in names}
    entries |= {
        name: {"name": name, "size": 0, "type": "file"} for name in (root, f"{root}/day.zip")
    }
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(filesystem, "info", entries.__getitem__)
        patch.setattr(filesystem, "find", lambda path, **options: entries)
        finder = Finder(None)
        finder.add(f"memory://{tmp_path}")
        assert ([source.files[0].name for source in finder.sources()], finder.warnings) == (
            ["a.rd3"],
            [],
        )


def test_an_empty_object_with_nothing_listed_below_it_is_reported(tmp_path):
    for path in write_located_line(tmp_path / "day 1").parent.iterdir():
        storage.write_bytes(f"memory://{path}", path.read_bytes())
    storage.write_bytes(f"memory://{tmp_path}/day 2", b"")
    finder = Finder(None)
    finder.add(f"memory://{tmp_path}")
    assert len(finder.sources()) == 1
    assert "day 2: it is an empty object" in finder.warnings[0]
    with pytest.raises(raygpr.SurveyError, match="if it marks a directory, delete it"):
        finder.add(f"memory://{tmp_path}/day 2")


def test_sidecars_are_found_with_windows_path_semantics(tmp_path, monkeypatch):
    path = write_located_line(tmp_path / "day 1")
    monkeypatch.setattr(storage, "os", SimpleNamespace(path=ntpath, sep="\\", fspath=os.fspath))
    assert len(raygpr.open_survey(path).track.trace) == 2
    monkeypatch.setattr("fsspec.implementations.local.os", storage.os)
    assert storage.absolute("E:\\van\\day 1\\..\\a.rd3") == "E:/van/a.rd3"
    assert storage.absolute("\\\\server\\share\\a.rd3") == "//server/share/a.rd3"
