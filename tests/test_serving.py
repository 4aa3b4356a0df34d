"""One real `raygpr serve` answers all of these."""

import io
import json
import re
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

import pytest
import requests
from PIL import Image
from recordings import export_slices
from servers import ROOT, Service, kill, wait_for

import raygpr
from raygpr.bundle import Thresholds
from raygpr.core.schemas import PIXELS
from raygpr.simulate import Road
from raygpr.simulate.suites import as_line, standard_scene
from raygpr.stages import Models

SLICE = "K0+120_144mm.png"


@pytest.fixture(scope="module")
def home(folder, tmp_path_factory):
    home = tmp_path_factory.mktemp("service")
    export_slices(raygpr.open_survey(folder), home / "slices", every=4)
    (home / "slices/survey.toml").unlink()
    detector = Models.load().detector
    strict = Thresholds(finding_from_images=0.88)
    detector.updated(thresholds=strict).save(home / "models/strict")
    return home


@pytest.fixture(scope="module")
def service(home, folder):
    flags = "--root", folder, "--model-root", "models", "--max-requests", 12, "--scale-down-s", 2
    with Service(home, *flags) as running:
        yield running
    assert running.process.wait() == 0


def see(service, content, **query):
    return requests.post(f"{service.url}/v1/slices", data=content, params=query, timeout=90)


def ended(service, accepted):
    assert accepted.status_code == 202, accepted.text

    def poll():
        shown = requests.get(service.url + accepted.headers["Location"]).json()
        return shown["status"] in ("done", "failed") and shown

    return wait_for(poll)


def as_json(table):
    return json.loads(json.dumps(table.to_pylist(), default=str))


@contextmanager
def under_load(service, content, n_clients):
    """Yields the answers so far."""
    answers, stop = [], threading.Event()

    def ask():
        while not stop.is_set():
            answers.append(see(service, content))

    with ThreadPoolExecutor(n_clients) as pool:
        clients = [pool.submit(ask) for _ in range(n_clients)]
        try:
            wait_for(lambda: answers)
            yield answers
        finally:
            stop.set()
    for client in clients:
        client.result()


def test_slices_get_the_boxes_that_python_gives_and_a_bad_one_fails_alone(service, home):
    paths = sorted((home / "slices").glob("K0+120*"))
    files = [("files", (path.name, path.read_bytes())) for path in paths]
    files.insert(3, ("files", ("cut.png", paths[0].read_bytes()[:300])))
    answer = requests.post(f"{service.url}/v1/slices", files=files).json()
    assert answer["images"].pop(3) == {
        "name": "cut.png",
        "assessed": False,
        "reason": "cut.png: the image is damaged; replace or remove it",
        "boxes": None,
    }
    names = ("kind", "confidence", *PIXELS)
    given = {
        (one["name"], *map(box.get, names)) for one in answer["images"] for box in one["boxes"]
    }
    rows = raygpr.inspect(home / "slices").to_pylist()
    wanted = {(Path(row["image"]).name, *map(row.get, names)) for row in rows}
    assert given == {row for row in wanted if row[0].startswith("K0+120")} != set()
    assert answer["model_id"] == rows[0]["model_id"]


def test_the_readmes_curl_lines_work(service, home, folder):
    lines = re.findall(r"^curl .*", (ROOT / "README.md").read_text(), re.MULTILINE)
    (home / "slice.png").write_bytes((home / "slices" / SLICE).read_bytes())
    (home / "my-survey").symlink_to(folder)
    assert len(lines) >= 3
    for line in lines:
        line = line.replace("localhost:8000", service.url).replace("curl", "curl --fail -sS", 1)
        assert json.loads(subprocess.check_output(line, shell=True, cwd=home))


def test_an_annotated_slice_shows_its_boxes(service, home):
    answer = see(service, (home / "slices" / SLICE).read_bytes(), annotate=True)
    colours = {colour for _, colour in Image.open(io.BytesIO(answer.content)).getcolors(10**5)}
    assert (255, 0, 255) in colours
    assert answer.headers["X-Model-Id"].startswith("simulated-")


def test_traces_get_the_findings_of_their_line(service):
    survey = replace(Road(as_line(standard_scene(60, seed=5))).survey(), track=None)
    asked = {"traces": survey.read().samples[:, 0].tolist(), "permittivity": survey.permittivity}
    url, names = f"{service.url}/v1/traces", ["kind", "chainage_start_m", "depth_top_m", "model_id"]
    assert "give dt_ns and dx_m" in requests.post(url, json=asked).json()["error"]
    answer = requests.post(url, json=asked | {"dt_ns": survey.dt_ns, "dx_m": survey.dx_m}).json()
    given = [{name: row[name] for name in names} for row in answer["findings"]]
    assert given == raygpr.inspect(survey).select(names).to_pylist() != []
    assert answer["runs"]


def test_inspections_give_the_batch_findings_and_outlive_their_worker(service, folder, findings):
    url = f"{service.url}/v1/inspections"
    files = [("files", (f"../{path.name}", path.read_bytes())) for path in folder.iterdir()]
    shown = ended(service, requests.post(url, files=files))
    assert (shown["status"], shown["assessed_m"]) == ("done", 200)
    assert shown["findings"] == as_json(findings)

    accepted = requests.post(url, json={"url": "road.rd3", "site": {"route": "G45"}})
    kill(service.replicas("inspections"))
    assert ended(service, accepted)["total"] == len(findings)
    failed = ended(service, requests.post(url, files={"files": ("a.dzt", b"")}))
    assert (failed["failures"], failed["findings"]) == (
        ["a.dzt: the file is empty; copy it again"],
        None,
    )

    def get(path="findings", **query):
        return requests.get(f"{service.url}/v1/{path}", query).json()

    pages = get(route="G45", limit=9), get(route="G45", offset=9)
    assert [page["next_offset"] for page in pages] == [9, None]
    listed = [row["finding_id"] for page in pages for row in page["findings"]]
    assert sorted(listed) == sorted(findings["finding_id"].to_pylist())
    wanted = [
        [row["longitude"], row["latitude"]]
        for row in findings.to_pylist()
        if row["kind"] in ("void", "repair") and row["chainage_end_m"] >= 100
    ]
    features = get(kind="void,repair", from_m="K0+100", format="geojson")["features"]
    assert sorted(one["geometry"]["coordinates"] for one in features) == sorted(wanted) != []
    assert "there is no route 'G46'" in get(route="G46")["error"]
    assert get(date_from="2025-01-02")["total"] == 0
    assert "rout" in get(rout="G45")["error"]
    assert [row["source"] for row in get("coverage")["coverage"]] == ["road.rd3"]


def test_what_is_too_large_or_not_allowed_is_refused_in_json(service, home):
    huge = io.BytesIO()
    Image.new("1", (5000, 5000)).save(huge, "PNG")
    inspections, models = f"{service.url}/v1/inspections", f"{service.url}/v1/models"
    for status, answer in [
        (413, see(service, huge.getvalue())),
        (413, see(service, bytes(33 * 2**20))),
        (413, see(service, (bytes(2**20) for _ in range(33)))),
        (422, see(service, b"text")),
        (403, requests.post(inspections, json={"url": str(home / "slices")})),
        (403, requests.put(models, json={"urls": [str(home / "slices")]})),
        (422, requests.put(models, json={"urls": ["missing"]})),
        (403, requests.get(models, headers={"Host": "example.org"})),
        (403, requests.get(models, headers={"Origin": "http://example.org"})),
        (404, requests.get(f"{inspections}/{'0' * 32}")),
    ]:
        assert (answer.status_code, list(answer.json())) == (status, ["error"])
        assert str(home) not in answer.text
    assert 'path="/v1/slices",status="422"' in requests.get(f"{service.url}/metrics").text


def test_a_model_is_replaced_without_dropping_a_request(service, home):
    content, url = (home / "slices" / SLICE).read_bytes(), f"{service.url}/v1/models"
    before = see(service, content).json()
    with under_load(service, content, 2) as answers:
        model_id = requests.put(url, json={"urls": ["strict"]}).json()["model_id"]
        after = see(service, content).json()
        wait_for(lambda: answers[-1].json() == after)
    assert after["model_id"] == model_id != before["model_id"]
    assert len(after["images"][0]["boxes"]) < len(before["images"][0]["boxes"])
    assert all(answer.json() in (before, after) for answer in answers)
    assert requests.put(url, json={"urls": []}).json()["model_id"] == before["model_id"]


def test_under_overload_replicas_grow_are_replaced_and_shrink(service, home):
    content = (home / "slices" / SLICE).read_bytes()
    right = see(service, content).json()
    with under_load(service, content, 16) as answers:
        wait_for(lambda: len(service.replicas("detector")) == 2, 0.5)
        killed = service.replicas("detector")[0]
        kill([killed])
        wait_for(lambda: len(set(service.replicas("detector")) - {killed}) == 2, 0.5)
    assert {answer.status_code for answer in answers} == {200, 503}
    assert all(answer.json() == right for answer in answers if answer.ok)
    wait_for(lambda: len(service.replicas("detector")) == 1, 0.5)


def test_schemathesis_finds_no_server_error(service, home):
    options = "--checks not_a_server_error --max-examples 12 --seed 0 --phases coverage,fuzzing"
    command = [Path(sys.executable).with_name("st"), "run", f"{service.url}/openapi.json"]
    done = subprocess.run([*command, *options.split()], cwd=home, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout
