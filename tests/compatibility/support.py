"""Fixture paths, loopback servers and row comparison. Nothing here imports raygpr."""

import json
import os
import socket
import subprocess
import sys
import sysconfig
import tempfile
import time
from contextlib import contextmanager, suppress
from pathlib import Path

import psutil
import requests
import s3fs

DATA_DIRECTORY = Path(__file__).parent / "data"
RECORDINGS_DIRECTORY = DATA_DIRECTORY / "recordings"
MODELS_DIRECTORY = DATA_DIRECTORY / "models"
DATASETS_DIRECTORY = DATA_DIRECTORY / "datasets"
RAYGPR_EXECUTABLE = Path(sysconfig.get_path("scripts"), "raygpr")
BUCKET_URL = "s3://roads"
SURVEYS_URL = f"{BUCKET_URL}/surveys"
INVENTORY_URL = f"{BUCKET_URL}/inventory"
# It only ends a hang. No test measures speed.
TIMEOUT_S = 600


def read_json(relative_path):
    return json.loads((DATA_DIRECTORY / relative_path).read_text())


def read_files(directory):
    """Map the relative path of each file under `directory` to its bytes."""
    paths = sorted(path for path in Path(directory).rglob("*") if path.is_file())
    return {path.relative_to(directory).as_posix(): path.read_bytes() for path in paths}


def convert_to_rows(table):
    """Convert a `pyarrow.Table` to a list of JSON objects, with dates in ISO format."""
    return json.loads(json.dumps(table.to_pylist(), default=str))


def select_rows(rows, **values):
    return [row for row in rows if all(row[column] == value for column, value in values.items())]


def assert_same_rows(actual_rows, expected_rows):
    """Compare rows exactly, ignoring their order and any column that `expected_rows` lacks."""
    assert expected_rows
    columns = list(expected_rows[0])
    projected_rows = [{column: row[column] for column in columns} for row in actual_rows]
    assert sorted(projected_rows, key=repr) == sorted(expected_rows, key=repr)


def overlaps_in_chainage(row, other_row):
    return (
        row["chainage_start_m"] <= other_row["chainage_end_m"]
        and other_row["chainage_start_m"] <= row["chainage_end_m"]
    )


def run_command(*arguments, expected_status=0, program=(RAYGPR_EXECUTABLE,), **options):
    """Run `raygpr`, check its exit status, and return its standard output."""
    result = subprocess.run(
        [*program, *map(str, arguments)],
        capture_output=True,
        text=True,
        timeout=TIMEOUT_S,
        **options,
    )
    assert result.returncode == expected_status, result.stdout + result.stderr
    return result.stdout


def wait_until(condition):
    """Poll `condition` until its result is truthy, and return that result."""
    deadline_s = time.monotonic() + TIMEOUT_S
    while not (result := condition()):
        if time.monotonic() > deadline_s:
            raise TimeoutError(f"{condition.__name__} was false for {TIMEOUT_S} s")
        time.sleep(0.1)
    return result


def create_http_session():
    """Create a session that ignores proxy variables, so that requests stay on loopback."""
    session = requests.Session()
    session.trust_env = False
    return session


@contextmanager
def run_server(command, *, ready_path, environment=None):
    """Run `command --port N`, and yield its base URL once `ready_path` returns status 200."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    base_url = f"http://127.0.0.1:{port}"
    with tempfile.TemporaryDirectory() as directory, create_http_session() as session:
        log_path = Path(directory, "server.log")
        with log_path.open("w") as log_file:
            process = subprocess.Popen(
                [*map(str, command), "--port", str(port)],
                cwd=directory,
                env=os.environ | (environment or {}),
                stdout=log_file,
                stderr=log_file,
            )

        def is_ready():
            assert process.poll() is None, log_path.read_text()
            try:
                return session.get(base_url + ready_path, timeout=TIMEOUT_S).status_code == 200
            except requests.ConnectionError:
                return False

        try:
            wait_until(is_ready)
            yield base_url
        finally:
            _stop_process_tree(process)


def _stop_process_tree(process):
    descendants = []
    with suppress(psutil.NoSuchProcess):
        descendants = psutil.Process(process.pid).children(recursive=True)
    process.terminate()
    with suppress(subprocess.TimeoutExpired):
        process.wait(30)
    for remaining in (process, *descendants):
        with suppress(psutil.Error):
            remaining.kill()
    process.wait()


class ObjectStore:
    """A client of a loopback S3 server that holds the bucket at `BUCKET_URL`."""

    def __init__(self, endpoint_url):
        self.environment = {
            "AWS_ENDPOINT_URL": endpoint_url,
            "AWS_ACCESS_KEY_ID": "testkey",
            "AWS_SECRET_ACCESS_KEY": "testsecret",
            "AWS_DEFAULT_REGION": "us-east-1",
            "AWS_EC2_METADATA_DISABLED": "true",
        }
        self.filesystem = s3fs.S3FileSystem(
            endpoint_url=endpoint_url,
            key="testkey",
            secret="testsecret",
            client_kwargs={"region_name": "us-east-1"},
            use_listings_cache=False,
            skip_instance_cache=True,
        )
        self.filesystem.call_s3("create_bucket", Bucket=BUCKET_URL.removeprefix("s3://"))

    def upload_directory(self, directory, url):
        files = read_files(directory)
        self.filesystem.pipe({f"{url}/{name}": content for name, content in files.items()})


@contextmanager
def run_object_store():
    command = [sys.executable, "-m", "moto.server", "--host", "127.0.0.1"]
    with run_server(command, ready_path="/moto-api/") as endpoint_url:
        yield ObjectStore(endpoint_url)


def wait_for_inspection(session, base_url, inspection_id):
    """Return the body of `GET /v1/inspections/ID` once the inspection has ended."""

    def get_ended_inspection():
        response = session.get(f"{base_url}/v1/inspections/{inspection_id}", timeout=TIMEOUT_S)
        response.raise_for_status()
        return response.json() if response.json()["status"] in ("done", "failed") else None

    return wait_until(get_ended_inspection)
