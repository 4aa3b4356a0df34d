import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from browsers import chromium
from drives import Ground

import raygpr
from raygpr.simulate import Road, write_survey
from raygpr.simulate.suites import standard_scene

_SLOWEST = ("test_ray_training", "test_training", "test_s3", "test_serving", "test_ray")


def pytest_collection_modifyitems(items):
    """So that both processes finish together."""
    items.sort(key=lambda item: item.path.stem not in _SLOWEST)


@pytest.fixture(scope="session")
def field_data():
    """Real recordings, which belong to others and are not in the repository."""
    if not os.environ.get("RAYGPR_TEST_DATA"):
        pytest.skip("RAYGPR_TEST_DATA is not set")
    return Path(os.environ["RAYGPR_TEST_DATA"], "field")


@pytest.fixture(scope="session")
def road():
    return Road(standard_scene(200, seed=11))


@pytest.fixture(scope="session")
def folder(road, tmp_path_factory):
    """`road` on disk. Tests that change it take `copy`."""
    return Path(write_survey(road, tmp_path_factory.mktemp("road")))


@pytest.fixture(scope="session")
def ground():
    return Ground.of()


@pytest.fixture(scope="module")
def browser():
    if not shutil.which("chromium"):
        pytest.skip("chromium is not on PATH")
    with chromium() as running:
        yield running


@pytest.fixture
def copy(folder, tmp_path):
    return Path(shutil.copytree(folder, tmp_path / "surveys" / "road"))


@pytest.fixture(scope="session")
def findings(folder):
    found = raygpr.inspect(folder)
    assert len(found) > 10
    return found


@pytest.fixture
def cli(tmp_path):
    """Runs the command in a new process, from an empty folder. No run may show a traceback."""

    def run(*arguments, env=None, **options):
        done = subprocess.run(
            [sys.executable, "-m", "raygpr", *map(str, arguments)],
            capture_output=True,
            text=True,
            cwd=tmp_path,
            env=os.environ | (env or {}),
            timeout=300,
            **options,
        )
        assert "Traceback" not in done.stdout + done.stderr
        return done

    return run
